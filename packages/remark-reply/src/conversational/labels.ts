import type {Heading, PhrasingContent, Root, RootContent} from 'mdast'
import {paragraph, plainText, splitLines, strong, type Traits} from 'mdast-chat'
import {MESSAGE_CHARS, mapBlocks, withoutStyles} from 'mdast-chat/internal'

type Style = 'underline' | 'emphasis'

const STYLES: Style[] = ['underline', 'emphasis']
/** Signs that have no italics, and are only skewed. */
const UPRIGHT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}]/u
const ICON = /^\p{Extended_Pictographic}[^\p{L}\s]{0,10} /u
/** Tells a label from a bold line of the text, once the styles have run out. */
const SUBLEVEL = '› '
const DOCUMENT_HEADINGS = 3
/** A number or a sign, before a word so long that a phone would move it to the next line. */
const STRANDED = /^[^\p{L}\s]{1,5} \S{24}/u

/** Turn headings into bold labels, but for the upper levels of a document, where they help the reader to skim. */
export function headingsToLabels(tree: Root, {headingDepth = 3, maxChars = MESSAGE_CHARS}: Traits): undefined {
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
  const ranks = ranksOf(labels)
  const levels = new Set(ranks.values()).size
  const slants = !labels.some((node) => ranks.get(node) === 1 && UPRIGHT.test(plainText(node).replace(ICON, '')))
  // Besides bold, each quieter than the last. The lowest level is bold alone, unless lines of the text open with bold.
  const styles = STYLES.slice(0, Math.min(slants ? 2 : 1, hasBoldLines ? levels : levels - 1))
  const [first, ...others] = headings
  const title = first && others.length > 0 && others.every(({depth}) => depth > first.depth) && first

  tree.children = mapBlocks(tree.children, (node) => {
    if (node.type !== 'heading') return
    if (node.children.length === 0) return []
    const depth = kept.get(node) as Heading['depth'] | undefined
    if (depth) {
      // A lone title shares its level with its sections, so it is underlined.
      const isShared = node === title && others.some((one) => kept.get(one) === depth)
      const children = withoutStyles(node.children, 'strong')
      return [{...node, depth, children: isShared ? [styled(children, 'underline')] : children}]
    }
    const rank = ranks.get(node) ?? 0
    const text = label(node, styles[rank], hasBoldLines || rank > styles.length)
    return [{...paragraph(text), data: {headingDepth: node.depth}}]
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

function hasBoldLine(node: RootContent): boolean {
  return node.type === 'paragraph' && splitLines(node.children).some(([first]) => first?.type === 'strong')
}

function label(node: Heading, style: Style | undefined, isMarked: boolean): PhrasingContent {
  const children = withoutStyles(node.children, 'strong')
  const [first] = children
  let icon: string[] = []
  if (first?.type === 'text') {
    icon = (style === 'emphasis' && first.value.match(ICON)) || []
    const value = first.value.slice(icon[0]?.length)
    children[0] = {
      ...first,
      value: STRANDED.test(plainText(node)) ? value.replace(/^([^\p{L} ]+) /u, '$1\u00a0') : value
    }
  }
  if (style) return strong(...icon, styled(children, style))
  return strong(...(isMarked ? [SUBLEVEL] : []), ...children)
}

/** A style inside itself would close it, and a third is too loud. */
function styled(children: PhrasingContent[], style: Style): PhrasingContent {
  return {type: style, children: withoutStyles(children, ...STYLES)}
}
