import {peek, type Repair, reach, type Scan, take} from './scan.js'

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
    const outside = line.replace(STRING, '')
    for (let at = 0; at < outside.length; at++) {
      const sign = outside[at]
      if (sign === '[' || sign === '{') depth++
      else if (sign === ']' || sign === '}') depth--
    }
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
