import type {BlockContent, Code, Nodes, Paragraph, Root, RootContent} from 'mdast'
import {attachment, excerpt, plainText, sayFor} from 'mdast-chat'
import {
  childrenOf,
  hasKeys,
  isDataFence,
  isSample,
  type Json,
  jsonIn,
  mapBlocks,
  sourceOf,
  wishesOf
} from 'mdast-chat/internal'
import type {VFile} from 'vfile'
import {blurs, clashes, keysOf} from './blur.js'
import {describe} from './describe.js'
import {type Found, findJson} from './find.js'
import {namesKey, readProse} from './prose.js'
import {rewriteParagraph} from './sentence.js'
import {countValues, decodeNested, depthOf, firstValues} from './trim.js'

const MAY_HOLD_JSON = /\{\s*"|^\s*\[/
/** Lists nested deeper than this are harder to read than the JSON. */
const MAX_DEPTH = 8
/** How much of the text on each side can say what a piece of JSON is. */
const CONTEXT = 240

/**
 * `maxValues` is how many are shown of each piece. A piece that takes the reply past `maxTold` stays code.
 * `known` is for the second pass, which is needed when a piece that is code comes after its counterpart.
 */
export function replaceJson(
  tree: Root,
  file: VFile,
  maxValues: number,
  maxTold: number,
  known?: Set<string>
): undefined {
  const source = sourceOf(file)
  const fences: Code[] = []
  mapBlocks(tree.children, (node) => void (node.type === 'code' && !node.data?.drawn && fences.push(node)))
  if (!MAY_HOLD_JSON.test(source) && !fences.some(({value}) => /^\s*[[{]/.test(value))) return

  const say = sayFor(file)
  const wishes = wishesOf(file)
  const limit = wishes.whole ? Infinity : maxValues
  const amidCode = !fences.every(isDataFence)
  const inSource = findJson(
    source,
    fences.flatMap((fence) => readAlready(fence, source, file))
  )
  const prose = readProse(tree, source, wishes.prompt, inSource)
  const all = [...prose.pieces, ...fences.flatMap(({value}) => jsonIn(value, file)?.json ?? [])]
  const isCompared =
    all.length > 1 && (((prose.compares || clashes(all)) && wishes.json !== 'words') || blurs(all, say))
  const {length} = source.trim()
  let next = 0
  let files = 0
  let covered = 0
  let told = 0
  const ends = new Map<RootContent[], Set<number>>()
  /** The last two blocks of text: often a heading and a sentence. */
  let leadIn: string[] = []
  /** The keys of the pieces that are code. A piece that shares one is set against them, and takes the same form. */
  const keysInCode = new Set(known)
  const keysTold: string[] = []

  function isCode(json: Json, before: string, after: string): boolean {
    if (told + countValues(json) > maxTold) return true
    const keys = wishes.json === 'words' ? [] : keysOf(json)
    if (!keys.some((key) => keysInCode.has(key)) && !isCodeAlone(json, before, after)) {
      for (const key of keys) keysTold.push(key)
      return false
    }
    for (const key of keys) keysInCode.add(key)
    return true
  }

  function isCodeAlone(json: Json, before: string, after: string): boolean {
    // Bare numbers in brackets, amid other text, are a matrix or a program's output.
    const isData = hasKeys(json) || tree.children.length === 1 || childrenOf(json)[0]?.type === 'string'
    const setting = {before: [...leadIn, before].join('\n'), after: after.trimStart(), amidCode}
    if (!isData || isCompared || depthOf(json) > MAX_DEPTH || isSample(json, setting, wishes)) return true
    return (wishes.json !== 'words' && (prose.isAboutSyntax || namesKey(prose, json))) || blurs([json], say)
  }

  function summarise(json: Json, written: string): BlockContent[] {
    const total = countValues(json)
    told += total
    if (total <= limit) return describe(json, say)
    const shown = firstValues(json, limit)
    const name = `data${++files > 1 ? `-${files}` : ''}.${jsonIn(written, file)?.lines ? 'jsonl' : 'json'}`
    return [
      excerpt({of: 'values', shown: countValues(shown), total, file: attachment(name, written)}, describe(shown, say))
    ]
  }

  function replaceCode(node: Code, after: string): BlockContent[] {
    const whole = prose.isReadable && !node.data?.drawn && !node.meta && isDataFence(node) && jsonIn(node.value, file)
    const json = whole && decodeNested(whole.json)
    return json && !isCode(json, '', after) ? summarise(json, node.value) : [node]
  }

  function replaceInParagraph(node: Paragraph, found: Found[], following: string) {
    const [from, to] = span(node)
    return rewriteParagraph(node, found, source, say, ({json: raw, start, end}) => {
      const json = decodeNested(raw)
      const value = source.slice(start, end)
      const before = source.slice(Math.max(from, start - CONTEXT), start)
      const code = isCode(json, before, source.slice(end, Math.min(to, end + CONTEXT)) || following)
      const block: Code = {type: 'code', lang: 'json', value, data: {unfenced: true}}
      return {isCode: code, blocks: () => (code ? [block] : summarise(json, value))}
    })
  }

  /** The JSON that starts in a paragraph. It may run on over blank lines, to the end of a later block. */
  function take(node: Paragraph, siblings: RootContent[]): Found[] {
    const [from, to] = span(node)
    if (!/[[{]/.test(source.slice(from, to))) return []
    const taken: Found[] = []
    for (let one = inSource[next]; one && one.start < to; one = inSource[++next]) {
      const isAll = one.end - one.start === length
      if (one.start >= from && (one.end <= to || endsBlock(one, siblings)) && (hasKeys(one.json) || isAll))
        taken.push(one)
    }
    return taken
  }

  function endsBlock({end}: Found, siblings: RootContent[]): boolean {
    if (!ends.has(siblings)) ends.set(siblings, new Set(siblings.map((node) => span(node)[1])))
    return ends.get(siblings)?.has(end) === true
  }

  const blocks = mapBlocks(tree.children, (node, {siblings, index}) => {
    if (node.position && span(node)[1] <= covered) return []
    const following = () => textOf(siblings[index + 1]).slice(0, CONTEXT)
    if (node.type === 'code') return replaceCode(node, following())

    const text = textOf(node)
    const found = node.type === 'paragraph' ? take(node, siblings) : []
    const rewritten = node.type === 'paragraph' && found.length > 0 && replaceInParagraph(node, found, following())
    if (rewritten) covered = rewritten.end
    // The words in JSON say nothing of the JSON after it.
    if (text) leadIn = [...leadIn.slice(-1), covered > span(node)[0] ? '' : text.slice(-CONTEXT)]
    return rewritten ? rewritten.blocks : undefined
  })
  if (!known && keysTold.some((key) => keysInCode.has(key))) replaceJson(tree, file, maxValues, maxTold, keysInCode)
  else tree.children = blocks
}

/** A fence's JSON and where it stands in the source, so that it is not parsed again. */
function readAlready(fence: Code, source: string, file: VFile): Found[] {
  const json = jsonIn(fence.value, file)?.json
  const start = source.indexOf('\n', span(fence)[0]) + 1
  return json && source.startsWith(fence.value, start) ? [{json, start, end: start + fence.value.trimEnd().length}] : []
}

function textOf(node: RootContent | undefined): string {
  return node?.type === 'paragraph' || node?.type === 'heading' ? plainText(node) : ''
}

function span(node: Nodes | undefined): [number, number] {
  return [node?.position?.start.offset ?? 0, node?.position?.end.offset ?? 0]
}
