const tailLength = 700
/** A block that is longer than this is not scanned again at every edit: it waits until it ends. */
const maxOpenBlock = 10_000

const fenceLine = /^[\s>]*(?:(?:[-*+]|\d{1,9}[.)]) +)?(`{3,}|~{3,})(.*)/
const codeSpan = /(?<!`)(`{1,2})[^`][^\n]{0,300}?\1/g
// Elements whose content spans paragraphs, and is hidden or redrawn once they close.
const blockTag =
  /<(\/?)(?:[\w-]{1,20}:)?(?:think|reasoning|thought|scratch|function|tool|invoke|system|details|table)[\w-]{0,20}(?=[\s>])/gi

/** Markup that is complete, and marker characters that are plain text. */
const finished = new RegExp(
  [
    /\\[^\w([]/,
    /(?<!`)(?<ticks>`{1,2})[^`][^\n]{0,300}?\k<ticks>/,
    /^ {0,12}\* /,
    /(?<=\s)[*_<~|](?=\s)/,
    /(?<=[\p{L}\p{N}])_(?=[\p{L}\p{N}])/u,
    /[$~](?=\d[\d,.]{0,20}[\s)])/,
    /!?\[[^[\]\n]{0,300}\](?:\((?:[^()\n]|\([^()\n]{0,100}\)){0,2000}\)|(?=[^(]))/,
    /<(?<tag>\w{1,10})\b[^<>]{0,300}>[^<]{0,1000}<\/\k<tag>>/,
    /<(?:br ?\/?|(?:https?:|t:|a?:|[@#])[^<>\s]{1,2000})>/,
    /【[^【】]{0,100}】/,
    /(?<mark>\*{1,3}|_{1,3}|~~|\|\||\$)(?![\s*_])[^\n]{1,1000}?(?<![\s*_])\k<mark>(?![*_])/
  ]
    .map(({source}) => source)
    .join('|'),
  'gmu'
)
const opener = /!?\[|[*_~`<|$\\{【\ue200]/

/**
 * A markdown text that is still being written, without anything that more text could redraw: an open fence, element
 * or table, unclosed inline markup, and a half-written word. `tail` is its last blocks.
 */
export function settle(markdown: string): {whole: string; tail: string} {
  const {starts, open, afterFence} = scanBlocks(markdown)
  const last = starts.at(-1) ?? 0
  const inline = Math.max(last, afterFence)
  const end = inline + settledLength(markdown.slice(inline, open))
  const whole = markdown.slice(0, end).trimEnd()
  const candidates = starts.filter((start) => start < whole.length)
  return {whole, tail: whole.slice(candidates.find((start) => whole.length - start <= tailLength) ?? candidates.at(-1))}
}

/** Where top-level blocks start, where an unclosed fence or element starts, and where the last closed one ends. */
function scanBlocks(markdown: string): {starts: number[]; open: number | undefined; afterFence: number} {
  const starts = [0]
  let fence: string | undefined
  let depth = 0
  let open: number | undefined
  let afterFence = 0
  let offset = 0
  let afterBlank = false

  for (const line of markdown.split('\n')) {
    const end = offset + line.length
    const [, marker, rest = ''] = fenceLine.exec(line) ?? []
    if (open === undefined && afterBlank && /^\S/.test(line)) starts.push(offset)
    if (fence) {
      if (marker?.startsWith(fence) && !rest.trim()) fence = undefined
    } else if (marker && !rest.includes('`')) {
      fence = marker
    } else {
      for (const [, slash] of line.replace(codeSpan, '').matchAll(blockTag))
        depth = Math.max(0, depth + (slash ? -1 : 1))
    }
    if (fence || depth > 0) open ??= offset
    else if (open !== undefined && end < markdown.length) [open, afterFence] = [undefined, end]
    afterBlank = !line.trim() && end < markdown.length
    offset = end + 1
  }
  return {starts, open, afterFence}
}

/** How much of the last block, which may still grow, is safe to show. */
function settledLength(block: string): number {
  // A blank line has closed it.
  if (/\n[ \t\r]*\n$/.test(block.slice(-20))) return block.length
  if (block.length > maxOpenBlock) return 0
  const masked = block.replace(finished, (match) => 'x'.repeat(match.length))
  const held = [masked.search(opener), tableStart(block)].filter((index) => index >= 0)
  const limit = Math.min(block.length, ...held)
  // Scripts without spaces end a phrase with their own punctuation.
  const end = Math.max(...[...' \n。、，！？'].map((gap) => masked.slice(0, limit).lastIndexOf(gap))) + 1
  const lineStart = block.slice(0, end).lastIndexOf('\n') + 1
  // A list, quote or heading marker waits for its text.
  return /^[\s#>*+\d.)-]*$/.test(block.slice(lineStart, end)) ? lineStart : end
}

function tableStart(block: string): number {
  let offset = 0
  for (const line of block.split('\n')) {
    if (line.replace(codeSpan, '').replaceAll('||', '').includes('|')) return offset
    offset += line.length + 1
  }
  return -1
}
