import type {Say} from 'chat-sentences'
import type {BlockContent, Paragraph, Table, TableRow} from 'mdast'
import {flatMap, type Inline, list, paragraph, strong} from 'mdast-chat'
import {childrenOf, type Entry, type Json} from 'mdast-chat/internal'
import {labelOf, phraseOf} from './wording.js'

/** The column that says what a row is about. */
const NAME = /^(?:Name|Title|Label|Subject)$/
const MAX_COLUMNS = 25
/** A longer key is not repeated in the labels of what it holds. */
const MAX_PATH = 24
const MAX_PHRASE_VALUES = 6

/** Labelled lines for an object, a table for like objects, and a list for any other array. */
export function describe(json: Json, say: Say, top = true): BlockContent[] {
  if ('text' in json) return [paragraph(phraseOf(json, say) ?? [])]
  if (childrenOf(json).length === 0) return [paragraph(say(top ? 'emptyResult' : 'empty'))]
  if (json.type === 'object') return describeObject(json.entries, say, top)

  const [first, second] = json.items
  if (first?.type === 'object' && !second) return describe(first, say, top)
  const table = toTable(json.items, say)
  if (table) return [table]
  const items = json.items.map((item) => {
    const phrase = phraseOf(item, say)
    return phrase ? [paragraph(phrase)] : describe(item, say, true)
  })
  return [list(items, json.items.some((item) => item.type === 'object') ? 1 : undefined)]
}

/** A small flat object as part of a sentence: "temp: 12, wind: 4". */
export function describeInline(json: Json, say: Say): Inline[] | undefined {
  if (json.type !== 'object' || json.entries.length > MAX_PHRASE_VALUES) return
  const parts: Inline[] = []
  for (const [key, value] of json.entries) {
    const phrase = 'text' in value && !value.text.includes('\n') && phraseOf(value, say)
    if (!phrase) return
    const label = labelOf(key).replace(/^[A-Z](?=[a-z])/, (letter) =>
      key.startsWith(letter) ? letter : letter.toLowerCase()
    )
    parts.push(parts.length > 0 ? ', ' : '', `${label}: `, ...phrase)
  }
  return parts
}

function describeObject(entries: Entry[], say: Say, top: boolean): BlockContent[] {
  const members = flatMap(entries, (entry) => labelled(entry, say))
  if (!top) {
    const items = members.map(([label, value]) => {
      const phrase = phraseOf(value, say)
      return phrase ? [paragraph([`${label}: `, ...phrase])] : [paragraph(`${label}:`), ...describe(value, say, false)]
    })
    return [list(items)]
  }

  const blocks: BlockContent[][] = []
  let lines: Paragraph | undefined
  for (const [label, value] of members) {
    const phrase = phraseOf(value, say)
    if (!phrase) {
      lines = undefined
      blocks.push([paragraph(strong(label)), ...describe(value, say, false)])
      continue
    }
    const next = paragraph([lines ? '\n' : '', strong(label), ': ', ...phrase])
    if (lines) for (const node of next.children) lines.children.push(node)
    else {
      lines = next
      blocks.push([lines])
    }
  }
  return blocks.flat()
}

/** An object that only wraps one value, or only other groups, gets no level of its own: "Data › User". */
function labelled([key, value]: Entry, say: Say): Entry[] {
  const inner = value.type === 'object' ? value.entries : []
  const wraps =
    inner.length === 1 || (inner.length > 1 && key.length <= MAX_PATH && inner.every(([, one]) => !phraseOf(one, say)))
  if (!wraps) return [[labelOf(key), value]]
  return flatMap(inner, (entry) => labelled(entry, say)).map(([label, one]) => [`${labelOf(key)} › ${label}`, one])
}

function toTable(items: Json[], say: Say): Table | undefined {
  const rows: Map<string, Inline[]>[] = []
  const columns = new Set<string>()
  for (const item of items) {
    const cells = new Map<string, Inline[]>()
    if (item.type !== 'object' || !addCells(item.entries, '', cells, say)) return
    for (const label of cells.keys()) columns.add(label)
    rows.push(cells)
  }
  if (columns.size > MAX_COLUMNS || rows.some((cells) => cells.size <= columns.size / 2)) return

  const name = [...columns].find((label) => NAME.test(label))
  const labels = [...new Set(name ? [name, ...columns] : columns)]
  const row = (cells: Inline[][]): TableRow => ({
    type: 'tableRow',
    children: cells.map((cell) => ({type: 'tableCell', children: paragraph(cell).children}))
  })
  const body = rows.map((cells) => row(labels.map((label) => cells.get(label) ?? [])))
  return {type: 'table', children: [row(labels.map((label) => [label])), ...body]}
}

/** Whether each value fits a cell of its own. An object gives a column for each of its keys. */
function addCells(entries: Entry[], path: string, cells: Map<string, Inline[]>, say: Say): boolean {
  return entries.every(([key, value]) => {
    const label = path + labelOf(key)
    const phrase = phraseOf(value, say)
    if (!phrase) return value.type === 'object' && !path && addCells(value.entries, `${label} › `, cells, say)
    return !cells.has(label) && cells.set(label, phrase)
  })
}
