import type {List, ListItem, Paragraph, RootContent} from 'mdast'
import {fromLines, toLines} from './lines.js'
import {CLOSER, LABEL} from './markers.js'

const MARK = /^(?:([✓✔])|[✗✘✖])\ufe0f?(?= )/u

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
  const texts = list.children.flatMap(({children: [first, second]}) => {
    const text = first?.type === 'paragraph' && !second && first.children[0]
    return text && text.type === 'text' && MARK.test(text.value) ? text : []
  })
  if (texts.length < list.children.length) return
  texts.forEach((text, index) => {
    const passed = Boolean(MARK.exec(text.value)?.[1])
    const item = list.children[index] as ListItem
    const rest = text.value.replace(MARK, '')
    if (colors) item.data = {...item.data, role: passed ? 'passed' : 'failed'}
    text.value = colors ? rest.trimStart() : (passed ? '✅' : '❌') + rest
  })
}
