import type {PhrasingContent} from 'mdast'

const NARROWEST = 55
const WIDEST = 120

/**
 * Whether a paragraph's lines end only because they were wrapped at a column, as in a text file.
 * A chat shows every line break, so on a phone such a paragraph is ragged.
 */
export function isHardWrapped(written: string): boolean {
  if (!written.includes('\n') || !/[\p{L},]\n *\p{Ll}/u.test(written)) return false
  // A file to send keeps its line.
  if (written.includes('MEDIA:')) return false
  const lines = written.split('\n').map((line) => line.trim())
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 0)
  const isFull = (line: string, index: number): boolean =>
    line.length + (lines[index + 1]?.split(' ', 1)[0]?.length ?? 0) + 1 >= width - 3
  const last = lines.at(-1) ?? ''
  return (
    width >= NARROWEST &&
    width <= WIDEST &&
    /[.!?:]\W{0,3}$/.test(last) &&
    lines.slice(0, -1).every(isFull) &&
    isMostlyWords(written)
  )
}

function isMostlyWords(written: string): boolean {
  const words = written.split(/\s+/)
  return words.filter((word) => /^[("*]{0,3}[\p{L}'’-]+[.,;:!?)"*]{0,3}$/u.test(word)).length > words.length * 0.7
}

export function unwrap(nodes: PhrasingContent[]): undefined {
  for (const node of nodes) {
    if (node.type === 'text') node.value = node.value.replaceAll('\n', ' ')
    else if ('children' in node) unwrap(node.children)
  }
}
