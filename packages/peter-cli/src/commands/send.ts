import {type Message, render} from 'remark-preset-peter'
import {parseArguments, RENDER_FLAGS, RENDER_HELP, toRenderOptions, UsageError} from '../arguments.js'
import {openPlace, readPlace, withoutSecrets} from '../discord-place.js'
import {withTranscript} from '../hook.js'
import {readInput} from '../input.js'

const HELP = `Usage: peter send [FILE] [options]

Renders Claude Code's output and posts it to Discord. Reads standard input without a FILE.

${RENDER_HELP}
  --mention USER_ID  ping this user
  --key TEXT         in a channel, a quick rerun with the same key and output posts nothing twice
  --hook             be a Stop or Notification hook of Claude Code: read its input, and the transcript

Where it goes, from the environment:

  DISCORD_CHANNEL_ID and DISCORD_TOKEN   a channel or thread, as a bot
  DISCORD_WEBHOOK_URL                    a webhook, if no channel is named`

const FLAGS = {...RENDER_FLAGS, mention: {type: 'string'}, key: {type: 'string'}, hook: {type: 'boolean'}} as const

export async function run(args: string[]): Promise<number> {
  try {
    await send(args)
    return 0
  } catch (error) {
    // A secret can get into any message, as when a webhook URL is given in place of the file.
    if (error instanceof Error) error.message = withoutSecrets(error.message, process.env)
    // A wrong command line exits with 2, which from a Stop hook sends Claude back to work.
    if (error instanceof UsageError && args.some((arg) => /^--hook/i.test(arg))) throw new Error(error.message)
    throw error
  }
}

async function send(args: string[]): Promise<void> {
  const parsed = parseArguments(args, FLAGS, HELP)
  if (!parsed) return
  const {values, positionals} = parsed
  if (positionals.length > 1) throw new UsageError(`send takes one file, not ${positionals.length}.`)
  const user = values.mention === undefined ? undefined : toUserId(values.mention)
  const options = toRenderOptions(values)
  if (values.hook && values.from !== undefined) throw new UsageError('--from does not apply to --hook.')
  const place = readPlace(process.env)
  if (values.key !== undefined && place.kind === 'webhook')
    throw new UsageError('--key needs DISCORD_CHANNEL_ID and DISCORD_TOKEN: a webhook cannot tell a repeat.')
  const discord = await loadDiscord()
  const {deliver} = await import('discord-deliver')

  const input = await readInput(positionals[0])
  if (!input.trim()) throw new Error('The input is empty, so nothing was sent: check the command that feeds it.')
  const {messages, warnings} = values.hook
    ? await render(await withTranscript(input), {...options, from: 'stream-json'})
    : await render(input, options)
  if (messages.length === 0) return
  const {target, threadId} = openPlace(discord, place)
  const receipt = await deliver(target, user ? withMention(messages, user) : messages, {
    key: values.key,
    threadId,
    locale: values.locale
  })
  for (const warning of [...warnings, ...receipt.warnings]) console.error(`peter: ${warning}`)
}

async function loadDiscord(): Promise<typeof import('discord.js')> {
  try {
    return await import('discord.js')
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw error
    throw new Error('send needs discord.js: run "npm install discord.js@14" where peter is installed.')
  }
}

function toUserId(value: string): string {
  const id = /^(?:<@!?)?(\d{17,20})>?$/.exec(value.trim())?.[1]
  if (!id) throw new UsageError('--mention takes a user id of 17 to 20 digits: right-click the user, then "Copy ID".')
  return id
}

/** The mention has its own line, so that a list or a code block still starts one. */
function withMention(messages: Message[], user: string): Message[] {
  return messages.map((message, index) =>
    index > 0
      ? message
      : {
          ...message,
          content: `<@${user}>\n${message.content ?? ''}`.trimEnd(),
          allowedMentions: {parse: [], users: [user]}
        }
  )
}
