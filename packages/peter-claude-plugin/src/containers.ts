import type {Role} from 'mdast-chat'

/** A quote or a list item that a line is in. */
export type Container = Quote | Item

interface Quote {
  type: 'quote'
}

export interface Item {
  type: 'item'
  /** The columns at which its marker and its text start. */
  indent: number
  content: number
  /** Its number as it is shown, and as it was written. */
  number?: number
  written?: number
  checked?: boolean
  /** An earlier line has shown its marker. */
  continues?: boolean
  role?: Role
}

/** A line, less the markers and the indent of the containers around it. */
export interface Placed {
  around: Container[]
  /** How many of them were open before this line. */
  kept: number
  text: string
}

/** Deeper markers are text. */
const MAX_DEPTH = 32
const QUOTE = /^ {0,3}> ?/
const ITEM = /^( *)(?:[-*+]|(\d{1,9})[.)])(?: {1,4}(?! )| |$)/
const BOX = /^\[([ xX])\] +/

export const indentOf = (text: string): number => text.search(/[^ ]|$/)
export const isRule = (text: string): boolean => /^(?:-{3,}|\*{3,}|_{3,})$/.test(text.replaceAll(' ', ''))

/** How far a line stays in the containers that are open. */
export function stayIn(open: Container[], line: string): Placed {
  let text = line.replace(/^[ \t]+/, (margin) => margin.replace(/ {0,3}\t/g, '    '))
  let kept = 0
  for (const container of open) {
    if (container.type === 'quote') {
      if (!QUOTE.test(text)) break
      text = text.replace(QUOTE, '')
    } else {
      // Models indent by two under a number, too.
      if (text.trim() && indentOf(text) < container.indent + 2) break
      text = text.slice(Math.min(indentOf(text), container.content))
    }
    kept++
  }
  return {around: open.slice(0, kept), kept, text}
}

/** The containers that a line stays in, and those that it opens. */
export function place(open: Container[], line: string): Placed {
  let {around, kept, text} = stayIn(open, line)
  // Outside a list, a line with a deep indent is code.
  while (around.length < MAX_DEPTH && !isRule(text) && (indentOf(text) < 4 || open[0]?.type === 'item')) {
    const [marker, margin = '', digits] = ITEM.exec(text) ?? QUOTE.exec(text) ?? []
    if (!marker) break
    text = text.slice(marker.length)
    if (marker.includes('>')) {
      around.push({type: 'quote'})
      continue
    }
    const [box = '', tick] = BOX.exec(text) ?? []
    text = text.slice(box.length)
    around.push({
      type: 'item',
      indent: margin.length,
      content: marker.length,
      ...(digits && numbered(Number(digits), around.length === kept ? open[kept] : undefined)),
      ...(tick && {checked: tick !== ' '})
    })
  }
  return {around, kept, text}
}

/** A list of `1.` after `1.` counts up. Any other number is the author's. */
function numbered(written: number, before: Container | undefined): Pick<Item, 'number' | 'written'> {
  const repeats = before?.type === 'item' && before.written === written && written <= 1
  return {written, number: repeats ? (before.number ?? 0) + 1 : written}
}

/** The same containers, for a later line. */
export function continued(around: Container[]): Container[] {
  return around.map((container) => (container.type === 'item' ? {...container, continues: true} : container))
}

/** How far the drawn bars and markers indent the text. */
export function marginOf(around: Container[]): number {
  return around.reduce((sum, item) => sum + 2 + (item.type === 'item' ? String(item.number ?? '').length : 0), 0)
}
