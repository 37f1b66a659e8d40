import type {Blockquote, Heading, List, ListItem, Paragraph, PhrasingContent, RootContent} from 'mdast'
import {areClose, displayWidth, flatMap, isTitle, paragraph, plainText, splitLines} from 'mdast-chat'
import {drawCode} from './code.js'
import {drawInline} from './inline.js'
import {ROLE_COLORS} from './palette.js'
import {harmless, type Page, type Row, type Span, type Style, spaces, widthOf} from './row.js'
import {drawTable} from './table.js'
import {wrap} from './wrap.js'

/** However deep a block lies, it gets this many columns: enough for a box of two cells. */
const NARROWEST = 12
/** A longer block is passed on as written, in one row: each line's colours and objects are many times its size. */
const MOST_DRAWN = 1024 * 1024
/** What a line of text needs more for than trimming. Most lines of a long log have none of it. */
const NOT_PLAIN = /[\0-\x1f\x7f-\x9f\u2003\u2028-\u202e\u2066-\u2069\p{Surrogate}]/u

/** Lowered blocks as rows, with a blank one between two that do not read as one. */
export function drawBlocks(nodes: RootContent[], page: Page, tight = false): Row[] {
  return flatMap(nodes, (node, index) => {
    const before = nodes[index - 1]
    const rows = drawBlock(node, page)
    // The main point is bold, but is no title of what follows.
    const isGoal = before?.type === 'paragraph' && before.children[0]?.data?.role === 'goal'
    return before && !tight && (isGoal || !areClose(before, node)) ? [[], ...rows] : rows
  })
}

function drawBlock(node: RootContent, page: Page): Row[] {
  const text = node.type === 'paragraph' || node.type === 'code' ? plainText(node) : ''
  if (text.length > MOST_DRAWN) return [[{text: harmless(text)}]]
  switch (node.type) {
    case 'paragraph':
      return drawParagraph(node, page)
    case 'subtext':
      return drawText(node.children, page, {color: 'grey'})
    case 'heading':
      return drawHeading(node, page)
    case 'list':
      return drawList(node, page)
    case 'blockquote':
      return drawQuote(node, page)
    case 'table':
      return drawTable(node, page)
    case 'code':
      return drawCode(node, page)
    case 'thematicBreak':
      return [[{text: '─'.repeat(page.width), color: 'grey'}]]
    default:
      throw new Error(`remark-terminal: lowering left a \`${node.type}\` node`)
  }
}

function drawText(nodes: PhrasingContent[], {width, styled}: Page, style?: Style): Row[] {
  return flatMap(drawInline(nodes, styled, style), (line) => wrap(line, width))
}

function drawParagraph({children}: Paragraph, page: Page): Row[] {
  const [only, more] = children
  if (only?.type !== 'text' || more) return flatMap(splitLines(children), (line) => drawLine(line, page))
  // There may be half a million lines.
  const rows: Row[] = []
  for (const value of only.value.split('\n')) {
    const text = value.trim()
    if (!NOT_PLAIN.test(value) && text.length <= page.width && displayWidth(text) <= page.width) rows.push([{text}])
    else for (const row of drawLine([{...only, value}], page)) rows.push(row)
  }
  return rows
}

function drawLine(line: PhrasingContent[], page: Page): Row[] {
  const [first] = line
  const isHeader = page.depth === 0 && isTitle(paragraph(line)) && !first?.data?.role
  // Lowering writes a line's indent as em spaces, two cells to the eye but one to a terminal.
  const indent = first?.type === 'text' ? first.value.search(/[^\u2003]|$/) : 0
  const draw = (inner: Page): Row[] => drawText(line, inner, isHeader ? {bold: true, color: 'softBlue'} : {})
  return indent > 0 ? hang(spaces(Math.min(2 * indent, page.width >> 1)), page, draw) : draw(page)
}

function drawHeading({depth, children}: Heading, page: Page): Row[] {
  const rows = drawText(children, page, {bold: true, color: depth <= 2 ? 'blue' : 'softBlue'})
  if (page.styled) return rows
  const width = rows.reduce((most, row) => Math.max(most, widthOf(row)), 0)
  return [...rows, [{text: (depth <= 2 ? '═' : '─').repeat(Math.min(width, page.width))}]]
}

function drawList(list: List, page: Page): Row[] {
  const inside = {...page, depth: page.depth + 1, lists: page.lists + 1}
  return flatMap(list.children, (item, index) => {
    const marker = markerOf(list, item, index, page)
    // An item that goes on from an earlier drawing has its marker there.
    const first = item.data?.continues ? spaces(displayWidth(marker.text)) : marker
    const rows = hang(first, inside, (inner) => drawBlocks(item.children, inner, !item.spread))
    return index > 0 && list.spread ? [[], ...rows] : rows
  })
}

function markerOf(list: List, {checked, data}: ListItem, index: number, {lists}: Page): Span {
  const number = list.ordered ? `${(list.start ?? 1) + index}. ` : ''
  const box = typeof checked === 'boolean' ? `${checked ? '☑' : '☐'} ` : ''
  if (data?.role)
    return {text: `${number}${box}${data.role === 'passed' ? '✓' : '✗'} `, bold: true, color: ROLE_COLORS[data.role]}
  if (box) return {text: number + box, color: checked ? 'green' : 'blue'}
  if (number) return {text: number, color: list.data?.role === 'open' ? 'yellow' : 'blue'}
  return lists > 0 ? {text: '◦ ', color: 'grey'} : {text: '• ', color: 'blue'}
}

function drawQuote({children, data}: Blockquote, page: Page): Row[] {
  const color = (data?.role && ROLE_COLORS[data.role]) ?? 'grey'
  const rows = drawBlocks(children, {...narrowed(page, 2), depth: page.depth + 1})
  return (rows.length > 0 ? rows : [[]]).map((row) => [{text: '▎', color}, spaces(1), ...row])
}

/** Rows after a marker, with the later ones indented as far. */
function hang(marker: Span, page: Page, draw: (page: Page) => Row[]): Row[] {
  const indent = displayWidth(marker.text)
  const [first = [], ...rest] = draw(narrowed(page, indent))
  return [[marker, ...first], ...rest.map((row) => [spaces(indent), ...row])]
}

function narrowed({width, styled, depth, lists}: Page, by: number): Page {
  return {width: Math.max(width - by, NARROWEST), styled, depth, lists}
}
