import type {BlockContent, Paragraph, Parent, PhrasingContent, Root, RootContent} from 'mdast'
import {
  type Attachment,
  inlineCode,
  isPicture,
  joinLines,
  paragraph,
  plainText,
  type Subtext,
  splitLines,
  text
} from 'mdast-chat'
import {isNotice, lineText, mapBlocks, mediaTarget} from 'mdast-chat/internal'
import {type Named, namedBy} from './named.js'

/** What became of a file that the reply names: it is sent, or a line says why not. */
export type Outcome = Named & ({file: Attachment; refusal?: undefined} | {file?: undefined; refusal: Subtext})

type Outcomes = Map<RootContent, Outcome>

/** A picture in a spoiler would be shown openly, and one in a link is that link's label. */
const CLOSED = new Set(['spoiler', 'link', 'linkReference'])

/** The nodes that name local files, in reading order. */
export function findNamed(parent: Parent, found = new Map<RootContent, Named>()): Map<RootContent, Named> {
  for (const node of parent.children) {
    if (node.type === 'paragraph') markMediaLines(node)
    const named = namedBy(node as PhrasingContent)
    if (named) found.set(node, named)
    else if ('children' in node && !CLOSED.has(node.type)) findNamed(node, found)
  }
  return found
}

/** `remark-chat-syntax` has done this, where it is used. */
function markMediaLines(node: Paragraph): void {
  if (!node.children.some((child) => child.type === 'text' && child.value.includes('MEDIA:'))) return
  const lines = splitLines(node.children)
  const marked = lines.map((line): PhrasingContent[] => {
    const isPlain = line[0]?.type === 'text' && line.every(({type}) => type === 'text' || type === 'inlineCode')
    const target = isPlain && mediaTarget(lineText(line))
    return target && !/^https?:/i.test(target) ? [{...inlineCode(target), data: {media: true}}] : line
  })
  if (marked.some((line, index) => line !== lines[index])) node.children = joinLines(marked)
}

/**
 * A picture on a line of its own takes that line's place, and so does the refusal of such a line. Any other file
 * is named where it stood and comes at the end, so that it breaks no sentence, list or table.
 */
export function place(tree: Root, outcomes: Outcomes): void {
  const placed = new Set<BlockContent>()
  const blocks = mapBlocks(tree.children, (node) => {
    if (isNotice(node)) return [node]
    if (node.type === 'paragraph') return placeLines(node, outcomes, placed)
  })
  tree.children = blocks
  nameFiles(tree, outcomes)

  const rest = [...new Set(Array.from(outcomes.values(), ({file, refusal}) => file ?? refusal))].filter(
    (block) => !placed.has(block)
  )
  const end = tree.children.findLastIndex((node) => !isNotice(node)) + 1
  tree.children = [
    ...tree.children.slice(0, end),
    ...rest.filter(({type}) => type !== 'attachment').map((line) => ({...line, data: {notice: true}})),
    ...tree.children.slice(end),
    ...rest.filter(({type}) => type === 'attachment')
  ]
}

function placeLines(node: Paragraph, outcomes: Outcomes, placed: Set<BlockContent>): BlockContent[] | undefined {
  if (!node.children.some((child) => outcomes.has(child))) return
  const blocks: BlockContent[] = []
  let pending: PhrasingContent[][] = []
  const flush = (): void => {
    if (pending.length > 0) blocks.push(paragraph(joinLines(pending)))
    pending = []
  }

  for (const line of splitLines(node.children)) {
    const own = line
      .filter((child) => child.type !== 'text' || child.value.trim())
      .map((child) => (child.type === 'link' ? undefined : outcomes.get(child)))
    const standsAlone = (outcome: Outcome | undefined): outcome is Outcome =>
      outcome !== undefined &&
      (!outcome.file || isPicture(outcome.file)) &&
      !placed.has(outcome.file ?? outcome.refusal)
    if (own.length === 0 || !own.every(standsAlone)) {
      pending.push(line)
      continue
    }
    flush()
    for (const {file, refusal, alt} of own) {
      const block = file ?? refusal
      if (alt && alt !== file?.alt) blocks.push(paragraph(alt))
      if (!placed.has(block)) blocks.push(block)
      placed.add(block)
    }
  }
  if (blocks.length === 0) return
  flush()
  return blocks
}

function nameFiles(parent: Parent, outcomes: Outcomes): void {
  parent.children = parent.children.flatMap((node): RootContent | RootContent[] => {
    const {file, written} = outcomes.get(node) ?? {}
    if (!file) {
      if ('children' in node) nameFiles(node, outcomes)
      return node
    }
    const label = node.type === 'inlineCode' ? '' : plainText(node).trim()
    if (!label || label === file.name) return inlineCode(file.name)
    if (label === written && label.endsWith(file.name)) return inlineCode(label)
    return [...(node.type === 'link' ? node.children : [text(label)]), text(' ('), inlineCode(file.name), text(')')]
  })
}
