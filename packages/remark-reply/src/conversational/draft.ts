import type {BlockContent, Root, RootContent} from 'mdast'
import {isTitle, plainText} from 'mdast-chat'
import {wishesOf} from 'mdast-chat/internal'
import type {VFile} from 'vfile'

/** Make a quote of what is presented between two rules, such as an email. Rules that part sections stay. */
export function quoteDrafts(tree: Root, file: VFile): undefined {
  // Outside, inside, outside, and so on.
  const parts: RootContent[][] = [[]]
  for (const node of tree.children) {
    if (node.type === 'thematicBreak') parts.push([])
    else parts.at(-1)?.push(node)
  }
  if (parts.length < 3 || parts.length % 2 === 0) return

  const isDraft = (part: RootContent[], at: number): boolean =>
    presents(parts[at - 1]?.at(-1), file) && isLetter(part) && !areSections(part[0], parts[at + 1]?.[0])
  if (!parts.every((part, at) => at % 2 === 0 || isDraft(part, at))) return
  tree.children = parts.flatMap((part, at) =>
    at % 2 === 0 ? part : {type: 'blockquote', children: part as BlockContent[]}
  )
}

function presents(node: RootContent | undefined, file: VFile): boolean {
  return (node?.type === 'paragraph' && /[:：]$/.test(plainText(node).trimEnd())) || wishesOf(file).draft
}

/** Only text, under one title at most. */
function isLetter(blocks: RootContent[]): boolean {
  const isText = ({type}: RootContent, at: number) => /^(?:paragraph|list)$/.test(type) || (type === 'heading' && !at)
  return blocks.some(({type}) => type === 'paragraph') && blocks.every(isText)
}

/** Whether the blocks under two rules are titles of one rank. */
function areSections(first: RootContent | undefined, second: RootContent | undefined): boolean {
  const rank = (node: RootContent | undefined) => (node?.type === 'heading' ? node.depth : node && isTitle(node))
  return Boolean(rank(first)) && rank(first) === rank(second)
}
