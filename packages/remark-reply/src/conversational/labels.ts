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
  // Bold lines leave few styles, so the sections under a lone title get the best one too.
  const hasTitle = hasBoldLines && labels.slice(1).every(({depth}) => depth > (labels[0]?.depth ?? 0))
  const ranks = ranksOf(hasTitle ? labels.slice(1) : labels)
  const levels = new Set(ranks.values()).size
  const [first, ...others] = headings
  const title = first && others.length > 0 && others.every(({depth}) => depth > first.depth) && first

  tree.children = mapBlocks(tree.children, (node) => {
    if (node.type !== 'heading') return
    if (node.children.length === 0) return []
    const depth = kept.get(node) as Heading['depth'] | undefined
    // A lone title shares its level with its sections, so it takes one more style than they do.
    const isShared = node === title && (depth ? others.some((one) => kept.get(one) === depth) : hasTitle && !isDocument)
    const children = isShared ? [styled(node.children, depth ? 'underline' : 'emphasis')] : node.children
    if (depth) return [{...node, depth, children: withoutStyles(children, 'strong')}]
    const style = styleOf(ranks.get(node) ?? 0, levels, hasBoldLines)
    return [{...paragraph(label(children, style, hasBoldLines)), data: {headingDepth: node.depth}}]
  })
}

/** A first-level heading fills a phone's width with three words, so a document starts at the second. */
function documentDepths(headings: Heading[]): [Heading, number][] {
  // A lone title gets no level of its own.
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

function label(children: PhrasingContent[], style: Style | undefined, hasBoldLines: boolean): PhrasingContent {
  if (style) return strong(styled(children, style))
  return strong(...(hasBoldLines ? [SUBLEVEL] : []), ...withoutStyles(children, 'strong'))
}

/** A style inside itself would close it. */
function styled(children: PhrasingContent[], style: Style): PhrasingContent {
  return {type: style, children: withoutStyles(children, 'strong', style)}
}
