import type {BlockContent, Code, Nodes, Paragraph, Parent, Root, RootContent} from 'mdast'
import {asksForWhole, attachment, plainText, subtext} from 'mdast-chat'
import type {VFile} from 'vfile'
import {describe} from './describe.js'
import {type Found, findJson} from './find.js'
import {codeDetector} from './is-code.js'
import {childrenOf, hasKeys, type Json, parseWhole} from './parse.js'
import {rewriteParagraph} from './sentence.js'
import {countValues, decodeNested, depthOf, firstValues} from './trim.js'

const CONTAINERS = new Set(['root', 'blockquote', 'list', 'listItem'])
const DATA_LANGUAGE = /^(?:jsonl?|ndjson|te?xt|)$/i
const MAY_HOLD_JSON = /\{\s*"|^\s*\[/
/** Lists nested deeper than this are harder to read than the JSON. */
const MAX_DEPTH = 8
/** How much of the text on each side can say what a piece of JSON is. */
const CONTEXT = 240

export function replaceJson(tree: Root, file: VFile, maxValues: number): undefined {
  // The parser counts its offsets from after a BOM.
  const source = String(file).replace(/^\ufeff/, '')
  if (!MAY_HOLD_JSON.test(source) && !hasCode(tree, (node) => /^\s*[[{]/.test(node.value))) return

  const {prompt = ''} = file.data
  const limit = asksForWhole(prompt) ? Infinity : maxValues
  const amidCode = hasCode(tree, (node) => !DATA_LANGUAGE.test(node.lang ?? ''))
  const detect = codeDetector(prompt, amidCode)
  let inSource: Found[] | undefined
  const {length} = source.trim()
  let next = 0
  let files = 0
  /** The last two blocks of text: often a heading and a sentence. */
  let leadIn: string[] = []

  function isCode(json: Json, before: string, after: string): boolean {
    // Bare numbers in brackets, amid other text, are a matrix or a program's output.
    const isData = hasKeys(json) || tree.children.length === 1 || childrenOf(json)[0]?.type === 'string'
    return !isData || depthOf(json) > MAX_DEPTH || detect(json, [...leadIn, before].join('\n'), after.trimStart())
  }

  function summarise(json: Json, written: string): BlockContent[] {
    const total = countValues(json)
    if (total <= limit) return describe(json)
    const shown = firstValues(json, limit)
    const name = `data${++files > 1 ? `-${files}` : ''}.${parseWhole(written)?.lines ? 'jsonl' : 'json'}`
    const note = subtext(`First ${countValues(shown)} of ${total} values. All of them are in ${name}.`)
    return [...describe(shown), note, attachment(name, written)]
  }

  function replaceCode(node: Code, after: string): BlockContent[] {
    const whole = !node.data?.drawn && !node.meta && DATA_LANGUAGE.test(node.lang ?? '') && parseWhole(node.value)
    const json = whole && decodeNested(whole.json)
    return json && !isCode(json, '', after) ? summarise(json, node.value) : [node]
  }

  function replaceInParagraph(node: Paragraph, found: Found[], following: string) {
    const [from, to] = span(node)
    return rewriteParagraph(node, found, source, ({json: raw, start, end}) => {
      const json = decodeNested(raw)
      const value = source.slice(start, end)
      const before = source.slice(Math.max(from, start - CONTEXT), start)
      const code = isCode(json, before, source.slice(end, Math.min(to, end + CONTEXT)) || following)
      const block: Code = {type: 'code', lang: 'json', value, data: {unfenced: true}}
      return {isCode: code, blocks: () => (code ? [block] : summarise(json, value))}
    })
  }

  /** The JSON that starts in a paragraph. It may run on over blank lines, to the end of a later block. */
  function take(node: Paragraph, ends: Set<number>): Found[] {
    const [from, to] = span(node)
    if (!/[[{]/.test(source.slice(from, to))) return []
    inSource ??= findJson(source)
    const taken: Found[] = []
    for (let one = inSource[next]; one && one.start < to; one = inSource[++next]) {
      const isAll = one.end - one.start === length
      if (one.start >= from && (one.end <= to || ends.has(one.end)) && (hasKeys(one.json) || isAll)) taken.push(one)
    }
    return taken
  }

  function walk(parent: Parent): undefined {
    const ends = new Set(parent.children.map((node) => span(node)[1]))
    let covered = 0
    parent.children = parent.children.flatMap((node, index, siblings): RootContent[] => {
      if (node.position && span(node)[1] <= covered) return []
      if (CONTAINERS.has(node.type)) walk(node as Parent)
      const following = () => textOf(siblings[index + 1]).slice(0, CONTEXT)
      if (node.type === 'code') return replaceCode(node, following())

      const text = textOf(node)
      const found = node.type === 'paragraph' ? take(node, ends) : []
      const rewritten = node.type === 'paragraph' && found.length > 0 && replaceInParagraph(node, found, following())
      if (rewritten) covered = rewritten.end
      // The words in JSON say nothing of the JSON after it.
      if (text) leadIn = [...leadIn.slice(-1), covered > span(node)[0] ? '' : text.slice(-CONTEXT)]
      return rewritten ? rewritten.blocks : [node]
    })
  }

  walk(tree)
}

function hasCode(node: Nodes, test: (code: Code) => boolean): boolean {
  if (node.type === 'code') return !node.data?.drawn && test(node)
  return CONTAINERS.has(node.type) && (node as Parent).children.some((child) => hasCode(child, test))
}

function textOf(node: RootContent | undefined): string {
  return node?.type === 'paragraph' || node?.type === 'heading' ? plainText(node) : ''
}

function span(node: Nodes | undefined): [number, number] {
  return [node?.position?.start.offset ?? 0, node?.position?.end.offset ?? 0]
}
