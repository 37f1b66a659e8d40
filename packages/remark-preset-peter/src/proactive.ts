import {stripVTControlCharacters} from 'node:util'
import type {BlockContent, Root} from 'mdast'
import {type Inline, paragraph, strong, subtext, timestamp} from 'mdast-chat'

/** Literal text, or a run of text and inline nodes such as links. */
type Content = string | readonly Inline[]

export interface Briefing {
  /** Who is greeted. */
  name?: string
  /** Default: `Morning`. */
  greeting?: string
  /** One line each. A section with no text is left out. */
  sections: readonly {label: string; text?: Content}[]
  /** Shown in the small print, on the reader's clock. */
  time?: Date
  /** Default: `Proactive briefing`. */
  footer?: string
}

export interface Reminder {
  text: Content
  /** Default: `Reminder`. */
  title?: string
  /** Default: `Scheduled reminder`. */
  footer?: string
}

export interface Alert {
  text: Content
  /** Default: `Alert`. */
  title?: string
  /** What each emoji does (default: ✅ to accept, ❌ to decline). `{}` offers none. */
  reactions?: Readonly<Record<string, string>>
  /** What the reader may send instead, such as `a counter`. */
  replyWith?: string
  /** Default: `Automatic notification`. */
  footer?: string
}

/** A ☀️ briefing, as a tree for `render`. */
export function briefing({name, greeting = 'Morning', sections, time, footer = 'Proactive briefing'}: Briefing): Root {
  if (!Array.isArray(sections)) throw new TypeError('A briefing needs `sections`, a list of {label, text}')
  if (time !== undefined && !(time instanceof Date && Number.isFinite(time.getTime()))) {
    throw new TypeError("A briefing's `time` must be a valid Date")
  }
  const lines = sections.flatMap(({label, text}: Briefing['sections'][number]) => {
    const parts = inline(text)
    return parts.length > 0 ? ['\n', strong(oneLine(label)), ' — ', ...parts] : []
  })
  return message(
    [paragraph('☀️ ', strong(oneLine(name ? `${greeting}, ${name}` : greeting))), paragraph(...lines.slice(1))],
    [time ? timestamp(time, 't') : '', time && footer ? ' • ' : '', oneLine(footer)]
  )
}

/** A ⏰ reminder, as a tree for `render`. */
export function reminder({text, title = 'Reminder', footer = 'Scheduled reminder'}: Reminder): Root {
  return message([titled('⏰', title, text, 'A reminder')], [oneLine(footer)])
}

/** A 🔔 alert, as a tree for `render`. It names the reactions; adding them to the sent message is up to the bot. */
export function alert({
  text,
  title = 'Alert',
  reactions = {'✅': 'accept', '❌': 'decline'},
  replyWith,
  footer = 'Automatic notification'
}: Alert): Root {
  const react = Object.entries(reactions).map(([emoji, action]) => `${emoji} to ${action}`)
  const reply = replyWith ? `${react.length > 0 ? ', or reply' : 'Reply'} with ${replyWith}` : ''
  const choices = (react.length > 0 ? `React ${react.join(', ')}` : '') + reply
  return message(
    [titled('🔔', title, text, 'An alert'), paragraph(choices && `${oneLine(choices)}.`)],
    [oneLine(footer)]
  )
}

function titled(mark: string, title: string, text: Content, what: string): BlockContent {
  const body = inline(text)
  if (body.length === 0) throw new TypeError(`${what} needs \`text\``)
  return paragraph(`${mark} `, strong(oneLine(title)), '\n', ...body)
}

function message(blocks: BlockContent[], footer: Inline[]): Root {
  const children = [...blocks, subtext(...footer)].filter((block) => 'children' in block && block.children.length > 0)
  return {type: 'root', data: {replyType: 'proactive'}, children}
}

/** The text is often a command's output, colours and all. */
function inline(content: Content = ''): Inline[] {
  const tidy = (text: string): string => stripVTControlCharacters(text).replace(/\r\n?/g, '\n')
  if (typeof content === 'string') return [tidy(content).trim()].filter(Boolean)
  if (!Array.isArray(content)) throw new TypeError('`text` must be a string, or a list of strings and inline nodes')
  return content.map((part: Inline) => (typeof part === 'string' ? tidy(part) : part))
}

function oneLine(text: string): string {
  return stripVTControlCharacters(text).replace(/\s+/g, ' ').trim()
}
