import type {Message} from 'discord.js'
import {withFeedback} from 'discord-deliver'
import {render} from 'remark-preset-peter'
import {attachmentBlocks} from './attachments.js'
import {type Block, runClaude} from './claude.js'
import {isAnswered, isOwn, nearby, quote} from './history.js'
import {rideOutOutage} from './outage.js'
import type {Settings} from './settings.js'
import type {Turns} from './turns.js'

/** A user's message; or, with `reaction`, the bot's own message that they reacted to. */
export interface Request {
  message: Message
  reaction?: {emoji: string; userId: string}
}

const imageHistory = 20

/** Take one turn, from the request to the delivered reply, and return any warnings. */
export async function answer(
  settings: Settings,
  turns: Turns,
  request: Request,
  signal: AbortSignal
): Promise<string[]> {
  const {message, reaction} = request
  if (!reaction && (await isAnswered(message))) return []
  const prompt = reaction?.emoji ?? promptOf(message)

  async function* claude(): AsyncGenerator<string> {
    const text = reaction
      ? `The user reacted to it with ${prompt}. If that calls for no action or answer, say only NO_REPLY.`
      : prompt || '(The message has no text.)'
    const earlier = await nearby(message, {limit: imageHistory, before: reaction ? undefined : message.id})
    const blocks: Block[] = [
      ...(await attachmentBlocks(settings, reaction ? undefined : message, earlier, signal)),
      ...(await quoteBlocks(settings, request)),
      {type: 'text', text}
    ]
    yield* runClaude(settings, message.channelId, blocks, signal)
  }

  async function* output(): AsyncGenerator<string> {
    let hasOutput = false
    for await (const line of turns.withProcess(claude, signal)) {
      hasOutput = true
      yield line
    }
    // Once Claude Code has started, its own output says that it was interrupted.
    if (signal.aborted && !hasOutput) yield signal.reason
  }

  const {timeZone, tableWidth, preview} = settings
  const delivery = withFeedback(message, output(), {
    prompt,
    preview,
    key: reaction && `${message.id} ${reaction.userId} ${reaction.emoji}`,
    render: (raw, options) => render(raw, {...options, timeZone, now: new Date(), tableToEmbed: {width: tableWidth}})
  })
  return (await rideOutOutage(delivery, signal)).warnings
}

/** The message's text without the mention that calls the bot. */
export function promptOf({content, client}: Message): string {
  return content.replace(new RegExp(`<@!?${client.user.id}>`, 'g'), '').trim()
}

async function quoteBlocks(settings: Settings, {message, reaction}: Request): Promise<Block[]> {
  const source = reaction ? message : message.reference && (await message.fetchReference().catch(() => undefined))
  // Other people's words stay out of the prompt, since the model would act on them.
  if (!source || !isOwn(source, settings)) return []
  const quoted = JSON.stringify(await quote(source))
  return [{type: 'text', text: `The user is responding to this message, which you sent earlier: ${quoted}`}]
}
