import {dedent, indentOf, peek, putBack, type Repair, reach, type Scan, take} from './scan.js'

const OPENER = /^([ \t]*(?:(?:[-*+]|\d{1,9}[.)]) {1,4})?)(?:(`{3,})([^`]*)|(~{3,})(?!~)(.*))$/
const FENCE = /^[ \t]*(`{3,}|~{3,})(?![`~])(.*)$/
const DOCUMENT = /^(?:md|mdx|markdown)\b/i

/** Lift a fence's body out, wherever it is indented, and close the fence if its author did not. */
export const fence: Repair = (line, scan) => {
  const match = OPENER.exec(line)
  if (!match) return splitOpener(line, scan)
  const prefix = match[1] as string
  const marker = (match[2] ?? match[4]) as string
  const info = (match[3] ?? match[5] ?? '').trim()
  if (marker.startsWith('~') && info.includes('~')) return false
  const column = indentOf(prefix.replace(/\S/g, ' '))

  /** The info string of a line that could close this fence. */
  const infoOf = (other: string): string | undefined => {
    const found = FENCE.exec(other)
    return found?.[1]?.startsWith(marker) && indentOf(other) < column + 4 ? found[2]?.trim() : undefined
  }

  take(scan, 1)
  const length = (DOCUMENT.test(info) && nestedLength(scan, infoOf)) || plainLength(scan, infoOf)
  const body = take(scan, length || scan.ahead.length)
  if (length) body.pop()
  const closed = length > 0 || closeInLine(body, marker, scan)

  // Code that starts left of its fence keeps its own shape.
  const width = body.reduce((least, other) => (other.trim() ? Math.min(least, indentOf(other)) : least), column)
  const code = width > 0 ? body.map((other) => dedent(other, width)) : body
  scan.out.fence(prefix.length > 200 ? '' : prefix, info, code, closed ? 'fence' : 'unclosed')
  return true
}

type InfoOf = (line: string) => string | undefined

function plainLength(scan: Scan, infoOf: InfoOf): number {
  for (let distance = 0; distance < scan.ahead.length; distance++) {
    if (infoOf(peek(scan, distance) as string) === '') return distance + 1
  }
  return 0
}

/** A markdown file holds fences of its own, which models seldom make shorter than the outer one. */
function nestedLength(scan: Scan, infoOf: InfoOf): number {
  let inside = false
  return reach(scan, (line, distance) => {
    const info = infoOf(line)
    if (info === undefined) return false
    // A bare fence opens a block if it follows a gap or a colon, and code follows it at once.
    const introduced =
      distance > 0 &&
      /(?:^|:)$/.test(
        peek(scan, distance - 1)
          ?.trim()
          .slice(-1) ?? ''
      )
    if (!inside && info === '' && !(introduced && peek(scan, distance + 1)?.trim())) return true
    inside = info !== '' || !inside
    return false
  })
}

/** With no closer on a line of its own, one at the end of a line of code counts. */
function closeInLine(body: string[], marker: string, scan: Scan): boolean {
  const last = body.findIndex((line) => line.trimEnd().endsWith(marker))
  if (last >= 0) {
    putBack(scan, body.splice(last + 1))
    body[last] = (body[last] as string).trimEnd().slice(0, -marker.length)
  }
  while (body.at(-1)?.trim() === '') body.pop()
  return last >= 0
}

/** In "Run this: ```sh" the fence opens nothing, and its closer would then swallow the rest of the reply. */
function splitOpener(line: string, scan: Scan): boolean {
  const start = line.indexOf('```')
  if (start < 1 || !/^```[\w+#-]+ *$/.test(line.slice(start)) || /^[ \t]*>|`/.test(line.slice(0, start))) return false
  if (!reach(scan, (other, distance) => distance > 0 && other.includes('```') && (other.trim() === '```' || 'never')))
    return false
  take(scan, 1)
  putBack(scan, [line.slice(0, start), line.slice(start)])
  return true
}
