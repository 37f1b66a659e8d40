import type {Key, Saying} from 'chat-sentences'
import type {BlockContent, Root} from 'mdast'
import {type Inline, paragraph, stripEscapes, strong, subtext, timestamp} from 'mdast-chat'
import {own} from './sayings.js'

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
export function briefing({name, greeting, sections, time, footer}: Briefing): Root {
  if (!Array.isArray(sections)) throw new TypeError('A briefing needs `sections`, a list of {label, text}')
  if (time !== undefined && !(time instanceof Date && Number.isFinite(time.getTime()))) {
    throw new TypeError("A briefing's `time` must be a valid Date")
  }
  const lines = sections.flatMap(({label, text}: Briefing['sections'][number]) => {
    const parts = inline(text)
    return parts.length > 0 ? ['\n', strong(oneLine(label)), ' — ', ...parts] : []
  })
  const hello = greeting === undefined ? ({key: 'greeting'} as const) : oneLine(greeting)
  const title = name ? own('greetingName', {greeting: hello, name: oneLine(name)}) : given(greeting, 'greeting')
  return message(
    [paragraph('☀️ ', strong(title)), paragraph(...lines.slice(1))],
    [time ? timestamp(time, 't') : '', time && footer !== '' ? ' • ' : '', given(footer, 'briefingFooter')]
  )
}

/** A ⏰ reminder, as a tree for `render`. */
export function reminder({text, title, footer}: Reminder): Root {
  return message([titled('⏰', given(title, 'reminderTitle'), text, 'A reminder')], [given(footer, 'reminderFooter')])
}

/** A 🔔 alert, as a tree for `render`. Its last Discord message lists the `reactions`, which `deliver` adds. */
export function alert({text, title, reactions, replyWith, footer}: Alert): Root {
  const actions: [string, string | Saying][] = reactions
    ? Object.entries(reactions).map(([emoji, action]) => [oneLine(emoji), oneLine(action)])
    : [
        ['✅', {key: 'accept'}],
        ['❌', {key: 'decline'}]
      ]
  const choices = actions.map(([emoji, action]): Saying => ({key: 'choice', values: {emoji, action}}))
  const reply = oneLine(replyWith ?? '')
  const key = reply ? (choices.length > 0 ? 'reactOrReply' : 'replyWith') : choices.length > 0 && 'react'
  const tree = message(
    [titled('🔔', given(title, 'alertTitle'), text, 'An alert'), paragraph(key ? own(key, {choices, reply}) : '')],
    [given(footer, 'alertFooter')]
  )
  return {...tree, data: {...tree.data, reactions: actions.map(([emoji]) => emoji)}}
}

function given(text: string | undefined, otherwise: Key): Inline {
  return text === undefined ? own(otherwise) : oneLine(text)
}

function titled(mark: string, title: Inline, text: Content, what: string): BlockContent {
  const body = inline(text)
  if (body.length === 0) throw new TypeError(`${what} needs \`text\``)
  return paragraph(`${mark} `, strong(title), '\n', ...body)
}

function message(blocks: BlockContent[], footer: Inline[]): Root {
  const children = [...blocks, subtext(...footer)].filter((block) => 'children' in block && block.children.length > 0)
  return {type: 'root', data: {replyType: 'proactive'}, children}
}

/** The text is often a command's output, colours and all. */
function inline(content: Content = ''): Inline[] {
  const tidy = (text: string): string => stripEscapes(text).replace(/\r\n?/g, '\n')
  if (typeof content === 'string') return [tidy(content).trim()].filter(Boolean)
  if (!Array.isArray(content)) throw new TypeError('`text` must be a string, or a list of strings and inline nodes')
  return content.map((part: Inline) => (typeof part === 'string' ? tidy(part) : part))
}

function oneLine(text: string): string {
  return stripEscapes(text).replace(/\s+/g, ' ').trim()
}
