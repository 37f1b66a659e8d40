import type {List, ListItem, Paragraph, RootContent} from 'mdast'
import {fromLines, toLines} from './lines.js'
import {CLOSER, LABEL} from './markers.js'

const MARK = /^(?:([✓✔])|[✗✘✖])\ufe0f?(?= )/u

/** The ✓ or ✗ that a text starts with, and what follows it. */
export function readMark(text: string): {role: 'passed' | 'failed'; rest: string} | undefined {
  const match = MARK.exec(text)
  return match ? {role: match[1] ? 'passed' : 'failed', rest: text.slice(match[0].length)} : undefined
}

/** Markdown reads a label that stands right under a list as more of the last item, and its bullets as more items. */
export function splitAtLabels(list: List): RootContent[] {
  const blocks: RootContent[] = []
  let from = 0
  const part = (to?: number): List => ({...list, children: list.children.slice(from, to)})

  list.children.forEach((item, index) => {
    const last = lastParagraph(item)
    const lines = last ? toLines(last) : []
    const at = lines.findIndex(({text}, nth) => nth > 0 && (LABEL.test(text) || CLOSER.test(text)))
    if (!last || at < 0) return
    last.children = fromLines(lines.slice(0, at)).children
    blocks.push(part(index + 1), {...fromLines(lines.slice(at)), position: last.position})
    from = index + 1
  })
  if (from === 0) return [list]
  return from < list.children.length ? [...blocks, part()] : blocks
}

function lastParagraph({children}: List | ListItem): Paragraph | undefined {
  const last = children.at(-1)
  if (last?.type === 'list' || last?.type === 'listItem') return lastParagraph(last)
  return last?.type === 'paragraph' ? last : undefined
}

/**
 * Turn ✓ and ✗ into green and red marks, if every item is flat and has one: the item's role where the target has
 * `colors`, and otherwise emoji, which keep their colour on a phone.
 */
export function colorMarks(list: List, colors: boolean): undefined {
  const marked = list.children.flatMap((item) => {
    const [first, second] = item.children
    const text = first?.type === 'paragraph' && !second && first.children[0]
    const mark = text && text.type === 'text' && readMark(text.value)
    return mark ? {item, text, ...mark} : []
  })
  if (marked.length < list.children.length) return
  for (const {item, text, role, rest} of marked) {
    if (colors) item.data = {...item.data, role}
    text.value = colors ? rest.trimStart() : (role === 'passed' ? '✅' : '❌') + rest
  }
}
