import {indentOf, inked, type Line} from '../screen/line.js'
import {textScore} from './code-signs.js'

const CERTAIN = 20
/** What it costs to start or end a block: least after a colon, and most in the middle of a paragraph. */
const COST = {afterColon: 0.4, atGap: 1, inParagraph: 2.2}
/** A line with no sign either way leans to prose. */
const LEAN = -0.4

/** What a line's styles say: 1 for code, -1 for prose, 0 for nothing. */
export function styleVerdict(line: Line): number {
  const styles = inked(line)
  if (styles.some(({role}) => role === 'token')) return 1
  if (styles.some(({bold, italic, link}) => bold || italic || link)) return -1
  if (!styles.some(({role}) => role === 'code')) return 0
  // 1.0 draws links in the colour of code.
  return styles.every(({role}) => role === 'code') && !/^ *https?:\S+$/.test(line.text) ? 1 : 0
}

/** Say which lines are code. Fences are gone, so this finds the cheapest division into runs of code and prose. */
export function findCode(lines: Line[]): boolean[] {
  const indexes = lines.flatMap(({text}, index) => (text ? index : []))
  const scores = scoreLines(indexes.map((index) => lines[index] as Line))
  /** For each line: whether the best way to reach it as prose, and as code, was through code. */
  const viaCode: [prose: boolean, code: boolean][] = []
  let prose = 0
  let code = -COST.atGap

  indexes.forEach((index, step) => {
    const above = indexes[step - 1] ?? -2
    const cost = above === index - 1 ? COST.inParagraph : COST.atGap
    const enter = prose - (/[:：]$/.test(lines[above]?.text ?? '') ? COST.afterColon : cost)
    const leave = code - cost
    viaCode.push([leave > prose, code >= enter])
    prose = Math.max(prose, leave)
    code = Math.max(code, enter) + (scores[step] ?? 0)
  })

  const result = lines.map(() => false)
  let isCode = code - COST.atGap > prose
  for (let step = indexes.length - 1; step >= 0; step--) {
    const index = indexes[step] as number
    const wasCode = step > 0 && viaCode[step]?.[isCode ? 1 : 0] === true
    result.fill(isCode, isCode && wasCode ? indexes[step - 1] : index, index + 1)
    isCode = wasCode
  }
  return result
}

function scoreLines(lines: Line[]): number[] {
  let inDocstring = false
  let inList = false
  let afterCode = false
  return lines.map((line) => {
    const quotes = line.text.split('"""').length - 1
    const indent = indentOf(line)
    let score = styleVerdict(line) * CERTAIN || textScore(line.text) + LEAN
    // Part of a line in the colour of code is inline code, unless the theme uses that colour for keywords too.
    if (score < CERTAIN && inked(line).some(({role}) => role === 'code')) score -= 4
    if (indent === 0 && score < 0) inDocstring &&= !afterCode ? false : score > -4
    // Only lists and code are indented.
    if (score > -CERTAIN && (inDocstring || (indent > 0 && afterCode && !inList))) score = Math.max(score + 2, 1)
    if (quotes % 2) inDocstring = !inDocstring
    if (indent === 0 || score < 0) afterCode = score > 0 || (afterCode && score > -1)
    else afterCode ||= score > 2
    if (/^ *(?:-|\d+\.) /.test(line.text) && score < 0) inList = true
    else if (indent === 0 && score < 0) inList = false
    else if (indent === 0 && /[:{([]$/.test(line.text)) inList = false
    return score
  })
}
