import type {Root} from 'mdast'
import {
  attachment,
  excerpt,
  paragraph,
  plainText,
  recordRemoval,
  registerFallbacks,
  replaceEach,
  resolveReferences,
  sayFor,
  subtext,
  targetOf
} from 'mdast-chat'
import remarkCjkFriendly from 'remark-cjk-friendly/parseOnly'
import type {Processor} from 'unified'
import {finishBlocks} from './blocks.js'
import {untagAddresses} from './inline/media.js'
import {disableConstructs, widenStrikethrough} from './parse/extensions.js'
import {parseWithAtoms, readsStrictly} from './parse/index.js'
import {parseInWindows} from './parse/windows.js'
import {meterWork, WORK_BUDGET} from './parse/work.js'
import {checkSyntax, extensionsOf} from './plain/host.js'
import {restorePositions} from './positions.js'
import {foldBlocks} from './source/details.js'
import {prepare} from './source/index.js'

export {remarkPlainBlocks} from './plain/index.js'

export interface Options {
  /** Read LaTeX between `$`, `$$`, `\(` or `\[` (default: `true`). */
  math?: boolean
}

/** Parse markdown as models and chats write it. Use it after the parser, which may be any that gives positions. */
export default function remarkChatSyntax(this: Processor, {math = true}: Options = {}): undefined {
  const {parser} = this
  if (!parser) throw new Error('remark-chat-syntax needs a parser: call `.use(remarkParse)` before it.')
  const given = extensionsOf(this)
  remarkCjkFriendly.call(this)
  registerFallbacks(this)
  const workSoFar = meterWork(this)
  const own = extensionsOf(this).filter((extension) => !given.includes(extension))
  let strict: boolean | undefined
  let isSetUp = false

  this.parser = (document, file): Root => {
    // Only now has every plugin added its extensions.
    if (!isSetUp) {
      checkSyntax(this, own)
      disableConstructs(this)
      widenStrikethrough(this)
    }
    isSetUp = true

    const answer = replaceEach(document.replace(/^\ufeff/, ''), /\r\n?/g, () => '\n')
    const prepared = prepare(answer, math)
    const {skeleton} = prepared
    for (const comment of prepared.comments) recordRemoval(file, 'strip_html_comment', comment)

    const parsePlain = (text: string): Root => parser(text, file) as Root
    const isStrict = (): boolean => (strict ??= readsStrictly(parsePlain))
    const parse = (window: string): Root => parseWithAtoms(window, parsePlain, math, isStrict)
    const mostWork = workSoFar() + WORK_BUDGET
    const isFenceEnd = (line: number): boolean => prepared.lifted.has(line)
    const {tree: parsed, length} = parseInWindows(skeleton, isFenceEnd, parse, () => workSoFar() < mostWork)
    const {text, lifted, rest} = prepared.upTo(length)
    if (prepared.folds.length > 0 && targetOf(this).collapsed) foldBlocks(parsed, prepared.folds)
    const unclaimed = new Map(lifted)
    parsed.children = finishBlocks(parsed.children, {source: skeleton, lifted: unclaimed, math})
    // A fence that the parser did not take for one must not cost its body.
    for (const {value} of unclaimed.values()) if (value) parsed.children.push({type: 'code', value})
    restorePositions(parsed, lifted)
    file.value = text

    // It comes before any endnotes, so that the block which it continues can be told.
    if (rest) {
      const whole = [{...subtext(sayFor(file)('restAsWritten')), caption: true}, paragraph(rest)]
      parsed.children.push(excerpt({of: 'reply', file: {...attachment('reply.md', answer), whole: true}, whole}))
    }
    const tree = resolveReferences(parsed)
    if (skeleton.includes('MEDIA:')) untagAddresses(tree)
    // A reply such as `-` or `***` is all syntax, and is still the answer.
    if (skeleton.length < 20 && !rest && text.trim() && !plainText(tree).trim() && !text.includes(']('))
      tree.children = [paragraph(text.trim())]
    return tree
  }
}
