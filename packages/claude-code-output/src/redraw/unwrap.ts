import {concat, indentOf, inked, type Line, plainLine, slice} from '../screen/line.js'
import {widthOf} from '../screen/width.js'
import {textScore} from './code-signs.js'
import {styleVerdict} from './find-code.js'
import {ITEM} from './lists.js'
import {cutsWord, firstWord, isFull, lastWord, UNSPACED} from './seam.js'

/** Some releases wrap some messages a little short of the edge. */
const SLACK = 10
const SPACED_CJK = new RegExp(`${UNSPACED.source} ${UNSPACED.source}`, 'u')
const SPACE = plainLine(' ')
/** Openings that authors repeat down a run of lines: a symbol, a label, or a number in brackets. */
const OPENINGS = [
  /^[•◦▪→✓✔✗✘①-⑳\p{Extended_Pictographic}]/u,
  /^\p{Lu}[\p{L} ]{0,24}: /u,
  /^[(（]?\w{1,2}[)）]/,
  /^[・※]/
]
const STATEMENT =
  /^(?:#|\/\/|\/\*|[})\]]+[;,]?$|(?:import|from \S+ import|def|class|function|const|let|var|export|print|return)\b|[\w.]+ = |[\w.]+\(.*\);?$)/

/** Join the rows that Claude Code wrapped at `limit` columns, and keep the author's own breaks. */
export function unwrap(rows: Line[], limit: number): Line[] {
  if (limit === Infinity) return rows
  const groups: Line[][] = []
  /** The columns at which the open list items' text starts. */
  let hangs: number[] = []
  /** The columns that the row above had. */
  let room = limit

  rows.forEach((row, index) => {
    const group = groups.at(-1)
    const above = rows[index - 1]
    const indent = indentOf(row)
    if (group && above?.text && row.text && continues(group[0] as Line, above, row, hangs, room)) {
      const text = slice(row, indent)
      // The space after a full row moves down. Before 2.1 it shows there; 2.1 hides it, but it still takes a column.
      const shown = indent === 1
      const spaced = shown || !cutsWord(above.text, text.text, room, limit - indent)
      if (spaced) group.push(SPACE)
      group.push(text)
      room = spaced && !shown && widthOf(above.text) >= room ? limit - 1 : limit
      return
    }
    room = limit
    groups.push([row])
    if (!row.text) return
    const marker = ITEM.exec(row.text)?.[0]
    hangs = hangs.filter((hang) => hang <= indent)
    if (marker) hangs.push(marker.length)
  })
  return groups.map(concat)
}

/** `first` is the row that began the line, and `above` the one before `row`. */
function continues(first: Line, above: Line, row: Line, hangs: number[], limit: number): boolean {
  const indent = indentOf(row)
  const text = row.text.slice(indent)
  // 2.1 keeps a number such as `2.` with the word before it, lest it look like a list.
  const word = /^\S+ \d+[.)](?= |$)/.exec(text)?.[0] ?? firstWord(text)
  const width = widthOf(above.text)
  const spare = limit - (width + 1 + widthOf(word))
  if (spare >= SLACK || (spare >= 0 && !(isMidSentence(above.text, text) && styleVerdict(above) <= 0))) return false
  // An item's text goes on at its own indentation after a code block, which starts at the margin.
  const hanging =
    hangs.includes(indent) ||
    ([0, 1].includes(hangOf(first) - indent) && styleVerdict(first) <= 0 && textScore(first.text) < -1)
  if (indent > 1 && !hanging) return false
  const full = isFull(above.text, text, limit)
  if (indent === 1) return width >= limit - 1
  if (/^[│┌├└╭╰─]/.test(text) || /[│┐┤┘╮╯─]$/.test(above.text)) return false

  const opening = first.text.slice(0, 200).trimStart()
  const verdict = styleVerdict(first)
  const inCode = verdict > 0 || (verdict === 0 && textScore(first.text) > 1)
  if (inCode) return indent === 0 && continuesCode(above, row, full)
  if (inked(row).some(({role}) => role === 'token'))
    return textScore(first.text) > -2 && !ITEM.test(first.text) && !/[:：.]$/.test(above.text)
  if (ITEM.test(row.text)) return splitsExpression(above, row) || isStrayMarker(first, above.text, text, indent)
  if (/[:：]$/.test(above.text) && indent === 0 && styleVerdict(row) === 0 && textScore(text) > 2) return false
  if (OPENINGS.some((pattern) => pattern.test(text) && pattern.test(opening))) return false
  if (/^https?:/.test(word) && /^https?:/.test(lastWord(above.text))) return false
  if (full) return true
  // Where there are no spaces, a row that stops short does so because its author did.
  return !(UNSPACED.test(above.text.slice(-1)) && UNSPACED.test(text.charAt(0)) && !SPACED_CJK.test(above.text))
}

const hangOf = (line: Line): number => ITEM.exec(line.text)?.[0].length ?? indentOf(line)

const isMidSentence = (above: string, text: string): boolean =>
  /^[a-z]+(?:[,.]|$| [a-z])/.test(text) && /(?: [a-z]+,?){3}$/.test(above.slice(-80)) && textScore(above) < 0

function continuesCode(above: Line, row: Line, full: boolean): boolean {
  if (/(?:[;{}]| \\)$/.test(above.text) && !full) return false
  if (/^(?:#|\/\/|--|%) /.test(row.text)) return false
  const colour = inked(above).at(-1)?.colour
  const sameToken =
    colour !== undefined && inked(row).every((style) => style.colour === colour && style.role === 'token')
  return (
    sameToken ||
    /[,(=+]$/.test(above.text) ||
    !(STATEMENT.test(row.text) || textScore(row.text) >= 5 || /(?:[;{}]| \\)$/.test(above.text))
  )
}

/** A minus in an expression has the colour of the inline code above it, or stands between two brackets. */
function splitsExpression(above: Line, row: Line): boolean {
  if (inked(above).at(-1)?.role === 'code' && inked(row)[0]?.role === 'code') return true
  return /[([][^()[\]]*\w$/.test(above.text.slice(-200)) && /^ *- (?!\w\))[^()[\]]+[)\]]/.test(row.text)
}

/** Whether a dash or a number came to the start of a row only because the sentence wrapped there. */
function isStrayMarker(first: Line, above: string, text: string, indent: number): boolean {
  if (/[.:!?。：]$/.test(above) || /^[1ai]\. /.test(text)) return false
  const item = ITEM.exec(first.text)
  if (!item) return !/^[b-z]\. /.test(text)
  return text.startsWith('- ')
    ? indent === item[0].length && /^- \p{Ll}+ /u.test(text) && /^\P{Ll}/u.test(first.text.slice(item[0].length))
    : /^\d{3}/.test(text)
}
