import {type Message, toSlack} from 'remark-preset-peter/slack'
import {UsageError} from '../arguments.js'
import {barred} from '../readable.js'
import {adaptUploads, type Chat, loadClient} from './chat.js'

const maxBlocks = 50

export const chat: Chat = {
  render: adaptUploads('slack', toSlack, describeSlack),
  async prepare({mention, key, locale}, env) {
    const user = mention === undefined ? undefined : toUserId(mention)
    if (key !== undefined) throw new UsageError('--key does not apply to Slack, which cannot tell a repeat.')
    const {token, slackApiUrl, channel, threadTs} = readPlace(env)
    const {WebClient, LogLevel} = await loadClient(() => import('@slack/web-api'), '@slack/web-api', '@slack/web-api@8')
    const {deliver} = await import('slack-deliver')
    // The client would warn of each fault that a retry then cures, and cron would mail that.
    const client = new WebClient(token, {slackApiUrl, logLevel: LogLevel.ERROR})
    return async (input, options) => {
      const {messages, warnings} = await toSlack(input, {...options, slack: {files: true}})
      const receipt = await deliver({client, channel, threadTs}, user ? withMention(messages, user) : messages, {
        locale
      })
      return [...warnings, ...receipt.warnings]
    }
  }
}

/** No error repeats a variable's value, which may be a secret in the wrong place. */
function readPlace(env: NodeJS.ProcessEnv): {token: string; channel: string; threadTs?: string; slackApiUrl?: string} {
  const [token, channel, threadTs, slackApiUrl] = ['TOKEN', 'CHANNEL', 'THREAD_TS', 'API_URL'].map(
    (name) => env[`SLACK_${name}`]?.trim() || undefined
  )
  if (!token || !channel)
    throw new UsageError('Nowhere to send: set SLACK_TOKEN to a bot token, and SLACK_CHANNEL to the id of a channel.')
  if (/[^\w.-]/.test(token))
    throw new UsageError('SLACK_TOKEN holds a space, a quote or another stray character: copy it again.')
  if (!/^[CDG][A-Z\d]+$/.test(channel))
    throw new UsageError('SLACK_CHANNEL must be an id such as C0123456789: it is at the foot of the channel’s details.')
  if (threadTs && !/^\d+\.\d+$/.test(threadTs))
    throw new UsageError('SLACK_THREAD_TS must look like 1700000000.000100.')
  if (slackApiUrl && !URL.canParse(slackApiUrl)) throw new UsageError('SLACK_API_URL must be a URL.')
  return {token, channel, threadTs, slackApiUrl}
}

function toUserId(value: string): string {
  const id = /^(?:<@)?([UW][A-Z\d]+)>?$/.exec(value.trim())?.[1]
  if (!id) throw new UsageError('--mention takes a member id such as U0123456789: "Copy member ID" in their profile.')
  return id
}

/** The mention has its own line, or its own message if the first has no room for another block. */
function withMention([first, ...rest]: Message[], user: string): Message[] {
  if (!first) return []
  const mention: Message['blocks'][number] = {
    type: 'rich_text',
    elements: [{type: 'rich_text_section', elements: [{type: 'user', user_id: user}]}]
  }
  const text = `<@${user}> ${first.text}`
  if (first.blocks.length < maxBlocks) return [{...first, text, blocks: [mention, ...first.blocks]}, ...rest]
  return [{...first, text, blocks: [mention], files: undefined}, first, ...rest]
}

type Block = Message['blocks'][number]
type RichText = Extract<Block, {type: 'rich_text'}>['elements'][number]
type Inline = Extract<RichText, {type: 'rich_text_section'}>['elements'][number]

const MARKERS = {code: '`', strike: '~~', underline: '__', italic: '_', bold: '**'} as const

/** A Slack message as text for a terminal, with markers where its styles are. */
function describeSlack({blocks}: Message): string {
  return blocks.map(describeBlock).join('\n\n')
}

function describeBlock(block: Block): string {
  switch (block.type) {
    case 'rich_text':
      return block.elements.map(describeRichText).join('\n')
    case 'header':
      return `# ${block.text.text}`
    case 'context':
      return block.elements.map((element) => ('text' in element ? `(small) ${element.text}` : '')).join(' ')
    case 'table':
      return block.rows
        .map((row) => row.map((cell) => (cell.type === 'rich_text' ? describeBlock(cell) : cell.text)))
        .map((cells) => `│ ${cells.join(' │ ').replaceAll('\n', ' ↵ ')} │`)
        .join('\n')
    default:
      return '─'.repeat(12)
  }
}

function describeRichText(element: RichText): string {
  if (element.type === 'rich_text_section') return describeLine(element)
  if (element.type === 'rich_text_quote') return barred(describeLine(element))
  const text =
    element.type === 'rich_text_list'
      ? describeList(element)
      : `\`\`\`${element.language ?? ''}\n${describeLine(element)}\n\`\`\``
  return element.border ? barred(text) : text
}

function describeList(list: Extract<RichText, {type: 'rich_text_list'}> & {offset?: number}): string {
  const indent = '    '.repeat(list.indent ?? 0)
  const items = list.elements.map((item, index) => {
    const marker = indent + (list.style === 'ordered' ? `${(list.offset ?? 0) + index + 1}. ` : '• ')
    return marker + describeLine(item).replaceAll('\n', `\n${' '.repeat(marker.length)}`)
  })
  return items.join('\n')
}

/** A last line break only ends the line. */
function describeLine({elements}: {elements: Inline[]}): string {
  return elements.map(describeInline).join('').replace(/\n$/, '')
}

function describeInline(element: Inline): string {
  if (element.type === 'channel') return `#${element.channel_id}`
  if (element.type !== 'text' && element.type !== 'link' && element.type !== 'date') return ''
  let text = (element.type === 'date' ? element.fallback : element.text) ?? ''
  if (element.type === 'link') text = text ? `[${text}](${element.url})` : element.url
  for (const [style, marker] of Object.entries(MARKERS)) {
    if (element.style?.[style as keyof typeof MARKERS]) text = marker + text + marker
  }
  return text
}
