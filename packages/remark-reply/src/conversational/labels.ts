import type {Heading, PhrasingContent, Root, RootContent} from 'mdast'
import {paragraph, plainText, splitLines, strong, type Target} from 'mdast-chat'
import {MESSAGE_CHARS, mapBlocks, withoutStyles} from 'mdast-chat/internal'

type Style = 'underline' | 'emphasis'

const STYLES: Style[] = ['underline', 'emphasis']
/** Tells a label from a bold line of the text, once the styles have run out. */
const SUBLEVEL = '› '
const DOCUMENT_HEADINGS = 3

/** Turn headings into bold labels, but for the upper levels of a document, where they help the reader to skim. */
export function headingsToLabels(tree: Root, {headingDepth = 3, maxChars = MESSAGE_CHARS}: Target): undefined {
  const headings: Heading[] = []
  let hasBoldLines = false
  mapBlocks(tree.children, (node, {nested}) => {
    if (node.type === 'heading' && node.children.length > 0) headings.push(node)
    hasBoldLines ||= !nested && hasBoldLine(node)
  })

  const top = tree.children.filter((node): node is Heading => node.type === 'heading' && node.children.length > 0)
  const isDocument = top.length >= DOCUMENT_HEADINGS && plainText(tree).length > maxChars
  const kept = new Map(isDocument ? documentDepths(top).filter(([, depth]) => depth <= headingDepth) : [])
  const labels = headings.filter((node) => !kept.has(node))
  // Bold lines leave few styles, and a lone title is told by its place: its sections get the best one too.
  const hasTitle = hasBoldLines && labels.slice(1).every(({depth}) => depth > (labels[0]?.depth ?? 0))
  const ranks = ranksOf(hasTitle ? labels.slice(1) : labels)
  const levels = new Set(ranks.values()).size

  tree.children = mapBlocks(tree.children, (node) => {
    if (node.type !== 'heading') return
    if (node.children.length === 0) return []
    const depth = kept.get(node) as Heading['depth'] | undefined
    if (depth) return [{...node, depth, children: withoutStyles(node.children, 'strong')}]
    return [paragraph(label(node, styleOf(ranks.get(node) ?? 0, levels, hasBoldLines), hasBoldLines))]
  })
}

/** A first-level heading fills a phone's width with three words, so a document starts at the second. */
function documentDepths(headings: Heading[]): [Heading, number][] {
  // A lone title is told by its place, and needs no level of its own.
  const highest = headings.slice(1).reduce((least, {depth}) => Math.min(least, depth), 6)
  // The third level looks much like a bold label, so it is kept for the lower of two.
  const hasLevels = headings.slice(1).some(({depth}) => depth > highest)
  const shift = (hasLevels || highest < 3 ? 2 : 3) - highest
  return headings.map((node) => [node, Math.max(node.depth + shift, 2)])
}

/** How many headings each one stands under. Writers skip levels, and close a run of `###` with a `##`. */
function ranksOf(headings: Heading[]): Map<Heading, number> {
  let open: number[] = []
  return new Map(
    headings.map((node) => {
      open = [...open.filter((depth) => depth < node.depth), node.depth]
      return [node, open.length - 1]
    })
  )
}

/** A level's style besides bold, each quieter than the last. Bold alone will not do where lines of the text open with it. */
function styleOf(rank: number, levels: number, hasBoldLines: boolean): Style | undefined {
  if (rank === levels - 1 && !hasBoldLines) return
  return STYLES[rank]
}

function hasBoldLine(node: RootContent): boolean {
  return node.type === 'paragraph' && splitLines(node.children).some(([first]) => first?.type === 'strong')
}

function label({children}: Heading, style: Style | undefined, hasBoldLines: boolean): PhrasingContent {
  // A style inside itself would close it.
  if (style) return strong({type: style, children: withoutStyles(children, 'strong', style)})
  return strong(...(hasBoldLines ? [SUBLEVEL] : []), ...withoutStyles(children, 'strong'))
}
