import {UsageError} from '../arguments.js'
import {loadClient, type Sender} from './sender.js'

export const telegram: Sender = {
  async prepare({mention, key, locale}, env) {
    if (mention !== undefined) throw new UsageError('--mention does not apply to Telegram.')
    if (key !== undefined) throw new UsageError('--key does not apply to Telegram, which cannot tell a repeat.')
    const {token, apiRoot, ...place} = readPlace(env)
    const {Api} = await loadClient(() => import('grammy'), 'grammY', 'grammy')
    const [{deliver}, {toTelegram}] = await Promise.all([
      import('telegram-deliver'),
      import('remark-preset-peter/telegram')
    ])
    return async (input, options) => {
      const {messages, warnings} = await toTelegram(input, {...options, telegram: {files: true}})
      if (messages.length === 0) return []
      const receipt = await deliver({api: new Api(token, {apiRoot}), ...place}, messages, {locale})
      return [...warnings, ...receipt.warnings]
    }
  }
}

/** No error repeats a variable's value, which may be a secret in the wrong place. */
function readPlace(env: NodeJS.ProcessEnv) {
  const [token, chatId, thread, root] = ['TOKEN', 'CHAT', 'THREAD', 'API_ROOT'].map(
    (name) => env[`TELEGRAM_${name}`]?.trim() || undefined
  )
  if (!token || !chatId) throw new UsageError('Nowhere to send: set TELEGRAM_CHAT and TELEGRAM_TOKEN.')
  if (!/^\d+:[\w-]+$/.test(token))
    throw new UsageError('TELEGRAM_TOKEN must look like 123456:ABC-def: copy it again from @BotFather.')
  if (!/^(?:-?\d+|@\w+)$/.test(chatId)) throw new UsageError('TELEGRAM_CHAT must be a chat’s id, or a channel’s @name.')
  if (thread && !/^\d+$/.test(thread)) throw new UsageError('TELEGRAM_THREAD must be a topic’s id, which is a number.')
  if (root && !(/^https?:\/\//i.test(root) && URL.canParse(root)))
    throw new UsageError('TELEGRAM_API_ROOT must be a URL.')
  return {token, chatId, threadId: thread ? Number(thread) : undefined, apiRoot: root?.replace(/\/+$/, '')}
}
