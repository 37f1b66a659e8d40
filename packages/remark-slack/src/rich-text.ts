import type {RichTextBlockElement, RichTextElement, RichTextList, RichTextSection} from '@slack/types'
import type {Say} from 'chat-sentences'
import type {Blockquote, Code, List, RootContent} from 'mdast'
import {areClose, flatMap, isLabel, printable} from 'mdast-chat'
import {writeInline} from './inline.js'

/** A block of the tree, and what it was written as. */
export interface Part {
  node: RootContent
  elements: RichTextBlockElement[]
}

/** Slack's reference has `offset`, the count of the items before this one, though its typings lack it. */
type NumberedList = RichTextList & {offset?: number}

const text = (value: string): RichTextElement => ({type: 'text', text: value})
const section = (elements: RichTextElement[]): RichTextSection => ({type: 'rich_text_section', elements})

/** Write a lowered block that is `depth` lists deep. */
export function writeRichText(node: RootContent, say: Say, depth = 0): RichTextBlockElement[] {
  switch (node.type) {
    case 'paragraph':
      return line(writeInline(node.children, say))
    case 'heading':
      return line(writeInline([{type: 'strong', children: node.children}], say))
    case 'subtext':
      return line(writeInline([{type: 'emphasis', children: node.children}], say))
    case 'code':
      return code(node)
    case 'list':
      return list(node, say, depth)
    case 'blockquote':
      return quote(node, say)
    default:
      throw new Error(`Cannot write a \`${node.type}\` node: it should have been lowered.`)
  }
}

/** Rich text has no margins: each element starts a line, and a blank line has to be written. */
export function joinRichText(parts: Part[]): RichTextBlockElement[] {
  const result: RichTextBlockElement[] = []
  let previous: RootContent | undefined
  for (const {node, elements} of parts) {
    const [first] = elements
    if (!first) continue
    const last = result.at(-1)
    const isApart = previous !== undefined && !areClose(previous, node)
    previous = node

    // A box of code has a margin of its own.
    const hasGap = isApart && first.type !== 'rich_text_preformatted' && last?.type !== 'rich_text_preformatted'
    const before = last?.type === 'rich_text_section' ? last.elements : []
    const after = first.type === 'rich_text_section' ? first.elements : []
    const gap = '\n'.repeat(Number(before.length > 0) + Number(hasGap))
    const seam = gap ? [text(gap), ...after] : after
    if (before.length > 0) merged(seam, before)
    else if (seam.length > 0) result.push(section(merged(seam)))
    // A section is copied, since the next block may be added to it.
    for (const element of elements.slice(after.length > 0 ? 1 : 0))
      result.push(element.type === 'rich_text_section' ? section(merged(element.elements)) : element)
  }
  return result
}

/** Add elements to `result`, joining plain text to plain text. */
function merged(elements: RichTextElement[], result: RichTextElement[] = []): RichTextElement[] {
  for (const element of elements) {
    const last = result.at(-1)
    if (last?.type === 'text' && !last.style && element.type === 'text' && !element.style)
      result[result.length - 1] = text(last.text + element.text)
    else result.push(element)
  }
  return result
}

function line(elements: RichTextElement[]): RichTextSection[] {
  return elements.length > 0 ? [section(elements)] : []
}

function code({lang, value}: Code): RichTextBlockElement[] {
  const content = printable(value)
  if (!/\S/.test(content)) return []
  const language = /^[\w+#-]{1,32}$/.test(lang ?? '') && {language: lang?.toLowerCase()}
  return [{type: 'rich_text_preformatted', elements: [{type: 'text', text: content}], ...language}]
}

/** Slack's lists are flat: a nested one is the next element, with a larger indent. */
function list({ordered, start, spread, children}: List, say: Say, indent: number): RichTextBlockElement[] {
  const result: RichTextBlockElement[] = []
  let open: NumberedList | undefined

  children.forEach((item, index) => {
    if (spread && index > 0) result.push(section([text('\n')]))
    if (!open || result.at(-1) !== open) {
      const offset = ordered ? (start ?? 1) + index - 1 : 0
      const style = ordered ? 'ordered' : 'bullet'
      open = {type: 'rich_text_list', style, ...(indent > 0 && {indent}), ...(offset > 0 && {offset}), elements: []}
      result.push(open)
    }
    const elements = flatMap(item.children, (block, at) => {
      const written = writeRichText(block, say, indent + 1)
      const before = item.spread && block.type === 'paragraph' && item.children[at - 1]
      if (!before || isLabel(before) || areClose(before, block)) return written
      return written.map((part) => section(merged([text('\n'), ...(part as RichTextSection).elements])))
    })
    const nested = elements.findIndex(({type}) => type !== 'rich_text_section')
    const own = elements.splice(0, nested < 0 ? elements.length : nested) as RichTextSection[]
    const lines = flatMap(own, (part, at) => (at > 0 ? [text('\n'), ...part.elements] : part.elements))
    open.elements.push(section(lines.length > 0 ? merged(lines) : [text(' ')]))
    for (const element of elements) result.push(element)
  })
  return result
}

/** A quote holds only text, so its lists and code stand beside it with the same bar. */
function quote({children}: Blockquote, say: Say): RichTextBlockElement[] {
  const elements = joinRichText(children.map((node) => ({node, elements: writeRichText(node, say)})))
  return elements.map((element) =>
    element.type === 'rich_text_section' ? {...element, type: 'rich_text_quote'} : {...element, border: 1}
  )
}
