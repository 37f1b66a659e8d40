import type {Code, Nodes, RootContent} from 'mdast'
import {plainText} from 'mdast-chat'
import {jsonIn} from 'mdast-chat/internal'
import type {VFile} from 'vfile'
import {isResults} from '../blocks.js'

/** What a reply is made of. */
export interface Survey {
  blocks: RootContent[]
  /** The visible text, a line break between blocks. */
  text: string
  /** Visible characters by kind of block. `list` is the part of `prose` that is in top-level lists. */
  chars: {prose: number; code: number; table: number; list: number}
  /** The kinds of search result that are shown. */
  results: Set<string>
  table: boolean
  fenced: boolean
  json: boolean
  bullets: boolean
  numbers: boolean
  topItems: number
  /** The most lines with a link, in paragraphs or items that follow each other. */
  linkRun: number
}

export function survey(blocks: RootContent[], file: VFile): Survey {
  const found: Survey = {
    blocks,
    text: '',
    chars: {prose: 0, code: 0, table: 0, list: 0},
    results: new Set(),
    table: false,
    fenced: false,
    json: false,
    bullets: false,
    numbers: false,
    topItems: 0,
    linkRun: 0
  }
  const texts: string[] = []
  let run = 0

  for (const block of blocks) {
    const before = found.chars.prose
    read(block)
    if (block.type !== 'list') continue
    found.topItems += block.children.length
    found.chars.list += found.chars.prose - before
  }
  found.text = texts.join('\n')
  return found

  function read(node: Nodes): undefined {
    if (node.type === 'embed' && isResults(node)) found.results.add(node.kind ?? '')
    if (node.type === 'list') found[node.ordered ? 'numbers' : 'bullets'] = true
    if (node.type === 'list' || node.type === 'listItem' || node.type === 'blockquote' || node.type === 'embed') {
      for (const child of node.children) read(child)
      return
    }

    const text = plainText(node)
    if (!text) return
    texts.push(text)
    const json = (node.type === 'code' || node.type === 'paragraph') && jsonIn(text, file)?.lines === false
    found.json ||= json
    if (node.type === 'table') {
      found.table = true
      found.chars.table += text.length
    } else if (json || (node.type === 'code' && !node.data?.drawn)) {
      found.fenced ||= node.type === 'code' && isFenced(node)
      // Indentation is not visible.
      found.chars.code += text.replace(/\s{2,}/g, ' ').length
    } else {
      found.chars.prose += text.length
    }
    const links = node.type === 'paragraph' ? linkedLines(node) : 0
    run = links > 0 ? run + links : 0
    found.linkRun = Math.max(found.linkRun, run)
  }
}

function isFenced({data}: Code): boolean {
  return !data?.unfenced && !data?.drawn
}

function linkedLines(node: Nodes): number {
  let count = 0
  let linked = false
  const scan = (child: Nodes): undefined => {
    if (child.type === 'link') {
      if (!linked) count++
      linked = true
    } else if ('children' in child) child.children.forEach(scan)
    else if (linked && plainText(child).includes('\n')) linked = false
  }
  scan(node)
  return count
}
