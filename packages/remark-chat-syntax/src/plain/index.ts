// micromark takes longer than the rest of `render` together, and most of a reply is markdown of the plainest kind.
// So that kind is read here, into the very nodes that micromark gives, and it gets only the blocks in any doubt.
import type {Root, RootContent} from 'mdast'
import {movePositions} from 'mdast-chat/internal'
import type {Processor} from 'unified'
import {readBlocks} from './blocks.js'
import {hasKnownSyntax} from './host.js'
import {type Line, type Source, toSource} from './source.js'

/** A definition changes how any block is read, and white space of other kinds has rules of its own. */
const FOR_THE_PARSER = /\]:|[\0-\t\v-\x1f\u2028\u2029\ufeff]/
const ITEM = /^ *(?:[-*+]|\d+[.)])(?!\S)/

/** Spare `remark-parse` the plain blocks. Use it right after `remark-parse` and `remark-gfm`, and before chat syntax. */
export function remarkPlainBlocks(this: Processor): undefined {
  const {parser} = this
  if (!parser) throw new Error('remarkPlainBlocks needs a parser: call `.use(remarkParse)` before it.')
  this.parser = (text, file) =>
    hasKnownSyntax(this) ? parseAround(text, (part) => parser(part, file) as Root) : parser(text, file)
}

export function parseAround(text: string, parse: (text: string) => Root): Root {
  if (FOR_THE_PARSER.test(text)) return parse(text)
  const source = toSource(text)
  const children: RootContent[] = []
  const sections = toSections(source)
  const read = sections.map((lines) => readBlocks(source, lines))

  for (let index = 0; index < sections.length; index++) {
    let blocks: RootContent[] | undefined = read[index]
    if (!blocks) {
      const from = sections[index]?.[0]?.start as number
      while (index + 1 < sections.length && !read[index + 1]) index++
      const to = sections[index + 1]?.[0]?.start
      const part = text.slice(from, to)
      const root = parse(part)
      const last = root.children.at(-1)
      // Code bears on what follows, and a block that takes in the blank line after it may go on.
      if (to && (last?.type === 'code' || (last?.position?.end.offset ?? 0) >= part.length - 1)) return parse(text)
      const lines = source.span(from, from).start.line - 1
      movePositions(root, ({line, column, offset = 0}) => ({line: line + lines, column, offset: offset + from}))
      blocks = root.children
    }
    for (const block of blocks) children.push(block)
  }
  return {type: 'root', children, position: source.span(0, text.length)}
}

/** Runs of lines that no block crosses: each starts at the margin after a blank line, and not within a list. */
function toSections({text, lines}: Source): Line[][] {
  const sections: Line[][] = [[]]
  let hasItem = false
  let isAfterBlank = false
  for (const line of lines) {
    const written = text.slice(line.start, line.end)
    const isItem = ITEM.test(written)
    if (isAfterBlank && /^\S/.test(written) && !(isItem && hasItem)) {
      sections.push([])
      hasItem = false
    }
    sections.at(-1)?.push(line)
    hasItem ||= isItem
    isAfterBlank = !written
  }
  return sections
}
