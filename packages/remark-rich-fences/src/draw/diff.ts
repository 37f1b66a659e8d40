import type {Draw} from '../canvas.js'

const FILE_HEADER = /^(?:diff |index |--- |\+\+\+ |(?:new|deleted) file mode )/
const HUNK_HEADER = /^@@ -(\d{1,9})(?:,(\d{1,9}))? \+(\d{1,9})(?:,(\d{1,9}))? @@/

/** One unified-diff hunk with its old and new line numbers. If its counts are wrong, the numbers would be too. */
export const diff: Draw = (lines, {paint}) => {
  const start = lines.findIndex((line) => !FILE_HEADER.test(line))
  const header = HUNK_HEADER.exec(lines[start] ?? '')
  if (!header) return
  const [oldStart = 0, oldCount = 0, newStart = 0, newCount = 0] = header.slice(1).map((digits) => Number(digits ?? 1))
  const [oldEnd, newEnd] = [oldStart + oldCount, newStart + newCount]
  const digits = String(Math.max(oldEnd, newEnd) - 1).length
  const gutter = (...numbers: (number | '')[]) => numbers.map((number) => String(number).padStart(digits)).join(' ')

  const drawn = lines.slice(0, start + 1).map((line, index) => paint(index < start ? 'bold' : 'cyan', line))
  let [before, after] = [oldStart, newStart]
  for (const line of lines.slice(start + 1)) {
    // Editors strip the space from a blank line of context.
    const [sign, text] = [line[0] ?? ' ', line.slice(1)]
    if (!line && before === oldEnd && after === newEnd) continue
    if (sign === '-') drawn.push(paint('red', `${gutter(before++, '')} - ${text}`))
    else if (sign === '+') drawn.push(paint('green', `${gutter('', after++)} + ${text}`))
    else if (sign === ' ') drawn.push(`${gutter(before++, after++)}   ${text}`)
    else if (sign === '\\') drawn.push(`${gutter('', '')} ${line}`)
    else return
  }
  return before === oldEnd && after === newEnd && oldCount + newCount > 0 ? drawn : undefined
}
