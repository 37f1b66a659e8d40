import type {Paragraph, PhrasingContent, RootContent} from 'mdast'
import {joinLines, plainText, splitLines} from 'mdast-chat'
import {dataText, isSample, jsonIn, wishesOf} from 'mdast-chat/internal'
import type {VFile} from 'vfile'
import type {Reading} from './brave-json.js'
import {isHitLine, isStatus, readText} from './brave-text.js'

const OPENING = /^\s*(?:[[{]|(?:Title|Name|Summarizer key): |No location data)/i
const HIT_SIGN = /"(?:url|page_url|address|postal_address|rating_count|type|results)"|^[ \t]*(?:URL|Address): /im
const LINE_SIGN = /^[ \t]*(?:\{"|(?:Title|Name): )/im

/** Brave's own output, found in `count` blocks of the reply from `start`. */
export interface Pasted {
  start: number
  count: number
  text: string
  reading: Reading
  /** The model's own lines, where it left no blank line between them and the hits. */
  before: Paragraph[]
  after: Paragraph[]
}

/** Find Brave's JSON or text among the top-level blocks. Neighbouring blocks are read as one response. */
export function findPasted(blocks: RootContent[], file: VFile): Pasted[] {
  const found: Pasted[] = []

  for (let index = 0; index < blocks.length; index++) {
    const first = readBlock(blocks[index], file)
    if (!first) continue
    let start = index
    if (isStatusBlock(dataText(blocks[start - 1], file))) start--
    const run = [first]
    while (run.at(-1)?.after.length === 0) {
      const at = index + (blocks[index + 1]?.type === 'thematicBreak' ? 2 : 1)
      const next = readBlock(blocks[at], file)
      if (!next || next.before.length > 0 || next.reading.hits.length === 0 || first.reading.hits.length === 0) break
      run.push(next)
      index = at
    }
    const label = first.before[0] ?? blocks[start - 1]
    if (isSample('known shape', {before: label && label.type !== 'code' ? plainText(label) : ''}, wishesOf(file)))
      continue
    const hits = run.flatMap(({reading}) => reading.hits)
    found.push({
      start,
      count: index - start + 1,
      text: run.map(({text}) => text).join('\n\n'),
      reading: {...first.reading, hits, certain: run.some(({reading}) => reading.certain)},
      before: first.before,
      after: run.at(-1)?.after ?? []
    })
  }
  return found
}

function isStatusBlock(text: string): boolean {
  return isStatus(text) && text.split('\n').every(isStatus)
}

function readBlock(node: RootContent | undefined, file: VFile): Omit<Pasted, 'start' | 'count'> | undefined {
  const text = dataText(node, file)
  if (!node || !(OPENING.test(text) || LINE_SIGN.test(text)) || !HIT_SIGN.test(text)) return
  const lines = node.type === 'paragraph' ? text.split('\n').map((line) => line.trim()) : []
  const from = lines.findIndex((line) => isHitLine(line) || isStatus(line))
  const to = lines.findLastIndex(isHitLine) + 1
  if (node.type === 'paragraph' && from >= 0 && (from > 0 || to < lines.length)) {
    const own = lines.slice(from, to).join('\n')
    const reading = readText(own)
    const rows = splitLines(node.children)
    if (reading && rows.length === lines.length) {
      return {text: own, reading, before: toParagraphs(rows.slice(0, from)), after: toParagraphs(rows.slice(to))}
    }
  }
  const reading = readText(text, undefined, jsonIn(text, file))
  return reading && {text, reading, before: [], after: []}
}

function toParagraphs(rows: PhrasingContent[][]): Paragraph[] {
  const children = joinLines(rows)
  return children.length > 0 ? [{type: 'paragraph', children}] : []
}
