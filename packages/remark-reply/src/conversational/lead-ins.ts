import type {List, ListItem, Root, RootContent} from 'mdast'
import {displayWidth, isLabel, plainText} from 'mdast-chat'

/** A line on a phone. A title with no mark before it must be half of that. */
const TITLE_WIDTH = 42
/** An emoji, `4.1` or `IV.` */
const SECTION_MARK = /^(?:\p{Extended_Pictographic}\ufe0f?|\d+(?:\.\d+)+\.?|[IVX]+\.) +/u

/** Tie a numbered line or a bare title to the block under it, which its writer did not indent or mark as its own. */
export function tieLeadIns(tree: Root): undefined {
  const blocks: RootContent[] = []
  for (const node of tree.children) {
    const before = blocks.at(-1)
    const step = before?.type === 'list' && stepOver(before, node)
    if (step && node.type === 'list') {
      step.children.push(node)
      continue
    }
    const leads = step ? before.children.length === 1 : before && isIntroduced(node) && isBareTitle(before)
    if (before && leads) before.data = {...before.data, introduces: true}
    blocks.push(node)
  }
  tree.children = blocks
}

/** The last item of a numbered list, if the bullets or the code after the list belong to it. */
function stepOver(list: List, next: RootContent): ListItem | undefined {
  const item = list.children.at(-1)
  const [line, ...rest] = item?.children ?? []
  // A block without a position was made by a plugin, as the rows of a table are.
  if (!list.ordered || !line?.position || rest.length > 0 || !next.position) return
  if (next.type !== 'code' && (next.type !== 'list' || next.ordered)) return
  const touches = line.position.end.line + 1 === next.position.start.line
  return list.children.length === 1 || isLabel(line) || touches ? item : undefined
}

/** A few words that are no sentence, such as "Summary", "4.1 Costs" or "【概要】". */
function isBareTitle(node: RootContent): boolean {
  if (node.type !== 'paragraph' || !node.position || node.children.some(({type}) => type !== 'text')) return false
  const text = plainText(node)
  if (SECTION_MARK.test(text) || /^【[^】]+】$/.test(text))
    return !/\n|[.!?。]$/.test(text) && displayWidth(text) <= TITLE_WIDTH
  return /^\p{L}[\p{L}\p{M} ]*$/u.test(text) && displayWidth(text) <= TITLE_WIDTH / 2
}

function isIntroduced(node: RootContent): boolean {
  // A paragraph without a position that introduces something is the first line of a table.
  if (node.type === 'paragraph') return !node.position && node.data?.introduces === true
  return node.type === 'list' || node.type === 'code' || (node.type === 'subtext' && node.caption === true)
}
