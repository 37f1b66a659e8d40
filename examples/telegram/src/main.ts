import {text as readText} from 'node:stream/consumers'
import {autoRetry} from '@grammyjs/auto-retry'
import {Api} from 'grammy'
import {toTelegram} from 'remark-preset-peter/telegram'

const {TELEGRAM_TOKEN: token, TELEGRAM_CHAT: chat, TELEGRAM_API_ROOT: apiRoot} = process.env

try {
  if (!token || !chat) throw new Error('Set TELEGRAM_TOKEN to a bot token, and TELEGRAM_CHAT to the id of a chat.')
  const api = new Api(token, {apiRoot})
  // Only a rate limit is retried: after any other failure the message may have arrived.
  api.config.use(autoRetry({rethrowHttpErrors: true, rethrowInternalServerErrors: true}))
  const {messages} = await toTelegram(await readText(process.stdin))

  for (const [index, {text, ...rest}] of messages.entries()) {
    await api.sendMessage(chat, text, {...rest, disable_notification: index > 0})
  }
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 1
}
