import type {PhrasingContent, Table, Text} from 'mdast'
import {plainText} from 'mdast-chat'
import {ACCENT} from '../look.js'
import type {Style} from '../painter.js'

export type Row = PhrasingContent[][]

const BULLET = /^ *[-*] +(?!\d)/
const SHORT_WORD = 18
const STYLES: Partial<Record<PhrasingContent['type'], Style>> = {
  text: {},
  break: {},
  html: {},
  inlineMath: {},
  inlineCode: {color: '#7a2f8f'},
  strong: {fontWeight: 700},
  emphasis: {fontStyle: 'italic'},
  delete: {textDecoration: 'line-through'},
  underline: {textDecoration: 'underline'},
  link: {color: ACCENT}
}

/** A table's rows, header first, all of one length. */
export function rowsOf({children}: Table): Row[] {
  const columns = children.reduce((most, row) => Math.max(most, row.children.length), 0)
  // Plain remark leaves a cell's line break as HTML.
  const mend = (node: PhrasingContent): PhrasingContent =>
    node.type === 'html' && /^<br ?\/?>$/i.test(node.value) ? {type: 'break'} : node
  const rows = children.map((row) =>
    Array.from({length: columns}, (_, at) => row.children[at]?.children.map(mend) ?? [])
  )
  // A cell cannot hold a list, so models write `- a<br>- b`. In a column with no such list, one dash may be a minus.
  const hasLists = Array.from({length: columns}, (_, at) =>
    rows.some((row) => (row[at] ?? []).filter(opensItem).length > 1)
  )
  return rows.map((row) => row.map((cell, at) => (hasLists[at] ? withBullets(cell) : cell)))
}

function opensItem(node: PhrasingContent, at: number, cell: PhrasingContent[]): node is Text {
  return node.type === 'text' && BULLET.test(node.value) && (at === 0 || cell[at - 1]?.type === 'break')
}

function withBullets(cell: PhrasingContent[]): PhrasingContent[] {
  return cell.map((node, at) => (opensItem(node, at, cell) ? {...node, value: node.value.replace(BULLET, '• ')} : node))
}

export const textOf = (cell: PhrasingContent[]): string => cell.map(plainText).join('').trim()

/** A picture would give away a spoiler, and cannot show an image, a footnote, a mention or a reader's own time. */
export function canDraw(node: PhrasingContent): boolean {
  return node.type in STYLES && (!('children' in node) || node.children.every(canDraw))
}

export function spansOf(nodes: PhrasingContent[], code: Style, outer: Style = {}): {text: string; style: Style}[] {
  return nodes.flatMap((node) => {
    const isCode = node.type === 'inlineCode'
    const style = {...outer, ...STYLES[node.type], ...(isCode && code)}
    return 'children' in node ? spansOf(node.children, code, style) : {text: withBreaks(plainText(node), isCode), style}
  })
}

/** Invisible marks that keep `30 min`, `->` and `--flag` whole, and let a long path or name break at its joints. */
function withBreaks(written: string, isCode: boolean): string {
  // The renderer would draw a run of spaces as one.
  const text = isCode ? written.replace(/ (?= )/g, '\u00a0') : written
  if (isCode && text.length <= SHORT_WORD) return text.replaceAll('-', '-\u2060')
  const parted = (joints: RegExp) => (word: string) =>
    word.length > SHORT_WORD ? word.replace(joints, '\u200b') : word
  return text
    .replace(/(?<=\d) (?=\p{L}{1,3}(?!\p{L}))/gu, '\u00a0')
    .replace(/[!-~]+/g, parted(/(?<=[\w>][/\\_])(?=[\w<])/g))
    .replace(/[!-~]+/g, parted(/(?<=[a-z]{2})(?=[A-Z][a-z])/g))
    .replace(/(?<![\p{L}\d])-|-(?=>)/gu, '-\u2060')
}
