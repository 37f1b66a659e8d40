import type {Paragraph, PhrasingContent} from 'mdast'
import {timestamp} from 'mdast-chat'
import {type Context, HAS_CLOCK, type Moment, momentsIn, NAMES_DAY} from './moments.js'
import {CLOCK} from './patterns.js'

/** Stands for code, a link or a mention, whose text is not prose. */
const OPAQUE = '\uFFFC'
const STAMP = '\uFFF9'

/** Inline content as prose, one placeholder for each node that is not. */
export function proseOf(node: PhrasingContent): string {
  if (node.type === 'text') return node.value
  if (node.type === 'break') return '\n'
  if (node.type === 'timestamp') return STAMP
  return isStyle(node) ? node.children.map(proseOf).join('') : OPAQUE
}

function isStyle(node: PhrasingContent): node is Extract<PhrasingContent, {type: 'strong' | 'emphasis' | 'underline'}> {
  return node.type === 'strong' || node.type === 'emphasis' || node.type === 'underline'
}

const OPENS_WITH_CLOCK = new RegExp(String.raw`^[^\p{L}\p{N}]{0,8}${CLOCK}`, 'iu')
export const opensWithClock = (text: string): boolean => OPENS_WITH_CLOCK.test(text)

export interface TimedLine {
  /** Its certain times. Each ends at an offset in the paragraph. */
  moments: Moment[]
  /** The label above it, if it is an entry that opens with its time. */
  under?: string
}

/** The lines of a paragraph's prose that have no timestamp yet. */
export function readLines(text: string, context: Context): TimedLine[] {
  const lines: TimedLine[] = []
  let {heading} = context
  let offset = 0
  for (const line of text.split('\n')) {
    if (!line.includes(STAMP)) {
      const moments = momentsIn(line, {...context, heading}).map(({end, date}) => ({end: offset + end, date}))
      lines.push({moments, under: opensWithClock(line) && !NAMES_DAY.test(line) ? heading : undefined})
    }
    // A line that names a day heads those under it only if it is a label, not an entry.
    if (NAMES_DAY.test(line)) heading = !HAS_CLOCK.test(line) && isDayLabel(line) ? line : undefined
    offset += line.length + 1
  }
  return lines
}

/** Add how far off it is after each of these times in a paragraph, whose prose is `text`. */
export function stampTimes(node: Paragraph, text: string, moments: Moment[]): undefined {
  if (moments.length === 0) return

  let next = 0
  let position = 0
  node.children = insert(node.children, false)

  /** A time that ends a style gets its stamp outside the style. */
  function insert(children: PhrasingContent[], styled: boolean): PhrasingContent[] {
    return children.flatMap((child, index) => {
      const result: PhrasingContent[] = []
      if (child.type === 'text') {
        let from = 0
        for (
          let moment = moments[next];
          moment && moment.end < position + child.value.length;
          moment = moments[++next]
        ) {
          result.push({type: 'text', value: child.value.slice(from, moment.end - position)}, ...stamp(moment))
          from = moment.end - position
        }
        result.push(from ? {type: 'text', value: child.value.slice(from)} : child)
        position += child.value.length
      } else if (isStyle(child)) {
        result.push({...child, children: insert(child.children, true)})
      } else {
        result.push(child)
        position++
      }
      const moment = moments[next]
      if (moment?.end === position && !(styled && index === children.length - 1)) {
        result.push(...stamp(moment))
        next++
      }
      return result
    })
  }

  function stamp({end, date}: Moment): PhrasingContent[] {
    const relative = timestamp(date, 'R')
    if (text[end] === ')') return [{type: 'text', value: ', '}, relative]
    return [{type: 'text', value: ' ('}, relative, {type: 'text', value: ')'}]
  }
}

function isDayLabel(line: string): boolean {
  return line.trimEnd().endsWith(':') || (line.length <= 32 && !/[.!?]/.test(line))
}
