import {indentOf, inked, type Line} from '../screen/line.js'
import {textScore} from './code-signs.js'
import {ITEM} from './lists.js'

const CERTAIN = 20
/** What it costs to start or end a block: least after a colon, and most in the middle of a paragraph. */
const COST = {afterColon: 0.4, atGap: 1, inParagraph: 2.2}
/** A line with no sign either way leans to prose. */
const LEAN = -0.4
/** After a colon, this is enough: a first word with a dash, dot or slash in it, or a flag. */
const COMMAND_LIKE = /^ *(?![^ ]*[@:])[a-z][a-z\d]*(?:[-./_][\w./-]+(?:$| (?!\p{L}+ \p{L}))| --?[a-z])(?!.*[.!?]$)/u

/** What a line's styles say: 1 for code, -1 for prose, 0 for nothing. */
export function styleVerdict(line: Line): number {
  const styles = inked(line)
  if (styles.some(({role}) => role === 'token')) return 1
  if (styles.some(({bold, italic, link}) => bold || italic || link)) return -1
  if (!styles.some(({role}) => role === 'code')) return 0
  // 1.0 draws links in the colour of code.
  return styles.every(({role}) => role === 'code') && !/^ *https?:\S+$/.test(line.text) ? 1 : 0
}

export const isLanguageLabel = (line: Line): boolean => inked(line)[0]?.isLabel === true

/** Say which lines are code. Fences are gone, so this finds the cheapest division into runs of code and prose. */
export function findCode(lines: Line[]): boolean[] {
  const indexes = lines.flatMap(({text}, index) => (text ? index : []))
  let labelled = false
  const underLabel = lines.map((line) => {
    labelled = line.text !== '' && (labelled || isLanguageLabel(line))
    return labelled
  })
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
    code = Math.max(code, enter) + (underLabel[index] ? CERTAIN : (scores[step] ?? 0))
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

/** Score each line by its styles or else its text, and then by the lines above it. */
function scoreLines(lines: Line[]): number[] {
  let inDocstring = false
  /** The last line at the margin was code. */
  let underCode = false
  /** Where the text of the last outermost list item starts. */
  let hang = 0
  return lines.map((line, index) => {
    const {text} = line
    const indent = indentOf(line)
    let score = styleVerdict(line) * CERTAIN
    if (score === 0) {
      score = textScore(text) + LEAN + inlineCodeScore(line)
      if (/[:：]$/.test(lines[index - 1]?.text ?? '') && COMMAND_LIKE.test(text)) score += 4
      // Only code and the parts of a list item are indented.
      const inItem = indent > 0 && !inDocstring && score < (indent === hang ? -2 : -5)
      if (inItem) underCode = false
      else if (inDocstring || (indent > 0 && underCode)) score = Math.max(score + 2, 1)
    }
    if (text.split('"""').length % 2 === 0) inDocstring = !inDocstring && score > -2
    if (indent === 0) {
      underCode = score > 0
      if (score < -1) hang = ITEM.exec(text)?.[0].length ?? 0
    }
    return score
  })
}

/** Part of a line in the colour of code is inline code. In a 16-colour theme it may be a keyword. */
function inlineCodeScore(line: Line): number {
  const styles = inked(line)
  const colour = styles.find(({role}) => role === 'code')?.colour
  if (colour === undefined) return 0
  if (colour.includes(';')) return -4
  return styles[0]?.role && /^ *(?:[a-z]+|[A-Z]+)\b/.test(line.text) ? 2 : 0
}
