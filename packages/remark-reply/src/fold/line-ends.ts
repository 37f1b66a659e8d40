import type {VFile} from 'vfile'

/**
 * Gives each patch of a reply, in order, the CRLF line ends that it was written with.
 * The tree has only LF, and without them git cannot apply a patch to a file that has CRLF.
 */
export function lineEndRestorer({data: {turn}}: VFile): (patch: string) => string {
  const texts = turn ? [turn.answer, ...(turn.notes ?? [])] : []
  if (!texts.some((text) => text.includes('\r'))) return (patch) => patch
  const written = texts.join('\n').split('\n')
  // The fence may be indented, or in a quote.
  const bare = (lines: string[]): string => `\n${lines.map((line) => line.replace(/^[\s>]+|\r$/g, '')).join('\n')}\n`
  const all = bare(written)
  let [offset, row] = [0, 0]

  return (patch) => {
    const lines = patch.split('\n')
    const found = all.indexOf(bare(lines), offset)
    if (found < 0) return patch
    row += all.slice(offset, found + 1).split('\n').length - 1
    offset = found + 1
    return lines.map((line, at) => (written[row - 1 + at]?.endsWith('\r') ? `${line}\r` : line)).join('\n')
  }
}
