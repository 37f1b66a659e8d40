import {dedent, indentOf, peek, type Repair, reach, type Scan, take} from './scan.js'

const STRING = /"(?:[^"\\]|\\.)*"?/g

/** Fence JSON that stands on lines of its own, before markdown eats its backslashes and underscores. */
export const bareJson: Repair = (line, scan) => {
  if (!/^ {0,3}(?:\{\s*(?:"|$)|\[\s*(?:["{[]|[\d-].*,|$))/.test(line.slice(0, 200))) return false
  const lines: string[] = []
  // Values on consecutive lines are JSON Lines, and make one block.
  for (let value = takeJson(scan); value.length > 0; value = takeJson(scan)) for (const part of value) lines.push(part)
  if (lines.length === 0) return false
  scan.out.fence('', 'json', lines, 'unfenced')
  return true
}

function takeJson(scan: Scan): string[] {
  if (!/^ {0,3}[[{]/.test(peek(scan, 0) ?? '')) return []
  const lines: string[] = []
  let depth = 0
  const count = reach(scan, (line) => {
    lines.push(line)
    for (const character of line.replace(STRING, '').replace(/[^[\]{}]+/g, ''))
      depth += '[{'.includes(character) ? 1 : -1
    if (depth > 0) return false
    try {
      JSON.parse(lines.join('\n'))
      return true
    } catch {
      // Each failure costs a stack trace.
      scan.patience -= 1000
      return 'never'
    }
  })
  return take(scan, count)
}

const CODE_LINE =
  /[;{}]$|^(?:def|class|import|from \S+ import|return|elif|const|let|var|func|fn|function|public|private|#include|SELECT|FROM|WHERE|sudo|npm|npx|pip|git|cd|curl|docker|\$|\/\/)(?: |$)|^(?:if|for|while|with|try|except|else)\b.*:$|^[\w.[\]'"]+ ?[+*/:-]?= ?\S|^[\w.]+\(.*\)$|^<\/?\w.*>$|^[\])]+,?$/

/** Indented prose is prose. Lines that read as code and rest on their indentation get a fence. */
export const indentedCode: Repair = (line, scan) => {
  if (scan.items.length > 0 || scan.out.skeleton.at(-1)?.trim() || !line.trim()) return false
  let count = codeLength(scan, 0)
  if (count === 0) return false
  while (peek(scan, count) === '') {
    const more = codeLength(scan, count + 1)
    if (more === 0) break
    count += more + 1
  }
  const body = take(scan, count)
  const width = body.reduce((least, other) => (other ? Math.min(least, indentOf(other)) : least), Infinity)
  scan.out.fence(
    '',
    '',
    body.map((other) => dedent(other, width)),
    'unfenced'
  )
  return true
}

/** The length of the run of lines at `start`, if it is code. */
function codeLength(scan: Scan, start: number): number {
  const lines: string[] = []
  for (let line = peek(scan, start); line?.trim(); line = peek(scan, start + lines.length)) {
    if (/^\s*(?:```|~~~|[-*+] |\d+\. |\\|\$\$)/.test(line) || (lines.length === 8 && !lines.some(isIndented))) return 0
    lines.push(line)
  }
  if (!lines.some(isIndented)) return 0
  return lines.filter((line) => CODE_LINE.test(line.trim().slice(-300))).length >= lines.length * 0.6 ? lines.length : 0
}

const isIndented = (line: string): boolean => indentOf(line) >= 4
