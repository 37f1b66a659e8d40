import {concat, dedent, indentOf, type Line, plainLine, slice, trimLines} from './line.js'
import {is} from './releases.js'
import {widthOf} from './width.js'

export interface Plan {
  /** Its rows, indented as those of a message are. */
  lines: Line[]
  /** The width of a screen on which a message would wrap as these rows do. */
  columns: number
  /** Some of it is out of view. */
  isPart: boolean
}

const INDENT = plainLine('  ')
/** 2.x sets a plan between dashed rules, and 1.0 in a box. */
const TOP = /^ *╌{20,}$|^[│ ]*╭─{20,}╮/
const BOTTOM = /^ *╌{20,}$|^[│ ]*╰─{20,}╯/
/** A pane that scrolls has an arrow in its last column. */
const ARROW = / [↑↓]$/

/** The plan that a dialog asks to have approved. */
export function readPlan(dialog: Line[]): Plan | undefined {
  const title = dialog.findIndex(({text}) => is('plan', text))
  const question = dialog.findLastIndex(({text}) => is('approval', text))
  if (title < 0 && question < 0) return undefined
  const pane = dialog.slice(title + 1, question > title ? question : undefined)
  const top = title < 0 ? -1 : pane.findIndex(({text}) => TOP.test(text))
  const bottom = pane.findLastIndex(({text}, index) => index > top && BOTTOM.test(text))
  const edge = (pane[top] ?? pane[bottom])?.text
  if (!edge || (title >= 0 && top < 0)) return undefined

  const left = edge.search(/[╌╭╰]/)
  const isBox = edge[left] !== '╌'
  const width = edge.search(/[╌╮╯][ │]*$/) + 1 - left
  let scrolls = false
  const rows = pane.slice(top + 1, bottom < 0 ? undefined : bottom).map((row) => {
    const hasArrow = ARROW.test(row.text) && widthOf(row.text) >= left + width
    scrolls ||= hasArrow
    const sides = isBox ? (edge.startsWith('│') ? /│ *│$/ : /│$/) : undefined
    const end = hasArrow ? -1 : sides?.exec(row.text)?.index
    const inner = slice(row, 0, row.text.slice(0, end).trimEnd().length)
    return isBox ? slice(inner, left + 2) : dedent(inner, left + 1)
  })
  const lines = trimLines(rows)
  // A pane that scrolls ends at the rule above the question.
  const last = lines.at(-1)
  if (bottom < 0 && last && /^─{20,}$/.test(last.text.slice(indentOf(last)))) lines.pop()
  if (lines.length === 0) return undefined
  return {
    lines: trimLines(lines).map((line) => (line.text ? concat([INDENT, line]) : line)),
    columns: width - (isBox ? 4 : 2) + INDENT.text.length,
    isPart: scrolls || top < 0 || bottom < 0
  }
}
