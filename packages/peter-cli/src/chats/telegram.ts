import {type Message, toTelegram} from 'remark-preset-peter/telegram'
import {UsageError} from '../arguments.js'
import {barred} from '../readable.js'
import {adaptUploads, type Chat, loadClient} from './chat.js'

export const chat: Chat = {
  render: adaptUploads('telegram', toTelegram, describeTelegram),
  async prepare({mention, key, locale}, env) {
    if (mention !== undefined) throw new UsageError('--mention does not apply to Telegram.')
    if (key !== undefined) throw new UsageError('--key does not apply to Telegram, which cannot tell a repeat.')
    const {token, apiRoot, ...place} = readPlace(env)
    const {Api} = await loadClient(() => import('grammy'), 'grammY', 'grammy')
    const {deliver} = await import('telegram-deliver')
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

type Entity = Message['entities'][number]

const MARKERS: Partial<Record<Entity['type'], string>> = {
  bold: '**',
  italic: '_',
  underline: '__',
  strikethrough: '~~',
  spoiler: '||',
  code: '`'
}

/** A Telegram message as text for a terminal, with markers where its entities are. */
function describeTelegram({text, entities, link_preview_options: {url}}: Message): string {
  let next = 0

  function describe(start: number, end: number): string {
    let result = ''
    let at = start
    for (let entity = entities[next]; entity && entity.offset < end; entity = entities[next]) {
      next++
      result += text.slice(at, entity.offset)
      at = entity.offset + entity.length
      result += marked(entity, describe(entity.offset, at))
    }
    return result + text.slice(at, end)
  }

  return describe(0, text.length) + (url ? `\n🖼 ${url}` : '')
}

function marked(entity: Entity, inner: string): string {
  if (entity.type === 'text_link') return inner === entity.url ? inner : `[${inner}](${entity.url})`
  if (entity.type === 'pre') return `\`\`\`${entity.language ?? ''}\n${inner}\n\`\`\``
  if (entity.type === 'blockquote') return barred(inner)
  if (entity.type === 'expandable_blockquote') return barred(`(collapsed)\n${inner}`)
  const marker = MARKERS[entity.type] ?? ''
  return marker + inner + marker
}
