import {statSync} from 'node:fs'
import {STATUS_CODES} from 'node:http'
import {query} from '@anthropic-ai/claude-agent-sdk'
import {Bot} from 'grammy'
import {instructions} from 'remark-preset-peter'
import {toTelegram} from 'remark-preset-peter/telegram'
import {type Conversation, createConversation, handleAnswer, type Target} from 'telegram-deliver'

// What is left is all that Claude Code inherits, so no command of its own is handed the token.
const {TELEGRAM_TOKEN: token, TELEGRAM_USERS = '', TELEGRAM_API_ROOT: apiRoot, ...env} = process.env
const {CLAUDE_FOLDER: cwd = '', CLAUDE_PATH: claude = 'claude'} = env
const users = TELEGRAM_USERS.split(/[\s,]+/).filter(Boolean)

/** One for each chat or topic. Its turns run one after another. */
const conversations = new Map<string, Conversation<Target>>()
const closing = new AbortController()

/** A grammY error holds the token, and so may its description, if a proxy wrote that. */
function report(error: unknown): void {
  const {method, error_code: code, message = 'Something failed.'} = Object(error)
  console.error(code ? `Telegram refused ${method} (${code}: ${STATUS_CODES[code]}).` : message)
}

function newConversation(): Conversation<Target> {
  return createConversation({
    query,
    users,
    render: (raw, options) => toTelegram(raw, {...options, now: new Date(), telegram: {files: true}}),
    preview: true,
    signal: closing.signal,
    claude: {
      cwd,
      env,
      pathToClaudeCodeExecutable: claude,
      permissionMode: 'default',
      includePartialMessages: true,
      systemPrompt: {type: 'preset', preset: 'claude_code', append: instructions({to: 'telegram'})}
    }
  })
}

async function main(): Promise<void> {
  if (!token) throw new Error('Set TELEGRAM_TOKEN to the token from @BotFather.')
  if (users.length === 0 || !users.every((id) => /^\d+$/.test(id)))
    throw new Error('Set TELEGRAM_USERS to the numeric ids of those who may use the bot.')
  if (!statSync(cwd, {throwIfNoEntry: false})?.isDirectory())
    throw new Error('Set CLAUDE_FOLDER to the folder that Claude works in.')

  const bot = new Bot(token.trim(), {client: {apiRoot}})
  bot.catch(({error}) => report(error))
  bot.use(async ({api, update}, next) => (await handleAnswer(api, update)) || next())
  bot.on('message:text', ({api, message, from, chat, me}) => {
    if (!users.includes(String(from.id))) return console.error(`Ignored user ${from.id}, who is not in TELEGRAM_USERS.`)
    // In a group, a command names the bot that it is for: `/clear@name_bot`.
    const [named, command = '', name] = /^(\/\w+)@(\w+)(?!\S)/.exec(message.text) ?? []
    if (name && name.toLowerCase() !== me.username.toLowerCase()) return
    const prompt = named ? command + message.text.slice(named.length) : message.text
    // Telegram sends this when someone first opens the chat.
    if (prompt === '/start') return
    const threadId = message.is_topic_message ? message.message_thread_id : undefined
    const target = {api, chatId: chat.id, threadId, replyTo: message.message_id}
    const key = `${chat.id}:${threadId}`
    const conversation = conversations.get(key) ?? newConversation()
    conversations.set(key, conversation)
    // Not awaited: grammY takes one update at a time, and the turn may be waiting for a later one.
    void conversation.say(target, prompt)
  })

  for (const name of ['SIGINT', 'SIGTERM'])
    process.once(name, () => {
      closing.abort(new Error('A turn was cut short, since the bot is stopping.'))
      bot.stop().catch(report)
    })
  await bot.start({onStart: ({username}) => console.log(`Listening as @${username}.`)})
}

await main().catch((error) => {
  report(error)
  process.exitCode = 1
})
