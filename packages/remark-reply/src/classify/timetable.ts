import type {List, Paragraph, PhrasingContent, RootContent} from 'mdast'
import {flatMap, isLabel} from 'mdast-chat'
import {lineText} from 'mdast-chat/internal'
import {toLines} from '../lines.js'
import {isTimed} from './timed-line.js'

/** A paragraph longer than this is prose, even if it happens to end in a date. */
const ENTRY_LENGTH = 160

/**
 * Whether two or more entries have a time, and they are most of the entries.
 * Entries are list items and stacked lines. Where those do not decide it, short paragraphs count too.
 */
export function isTimetable(blocks: RootContent[]): boolean {
  const rows: boolean[][] = []
  const paragraphs: boolean[] = []
  for (const block of blocks) {
    if (block.type === 'list') rows.push(items(block))
    if (block.type !== 'paragraph') continue
    const lines = toLines(block.children)
    const timed = lines.map((line) => lineText(line).length <= ENTRY_LENGTH && hasTime(line))
    if (timed.filter(Boolean).length > 1) {
      rows.push(timed.filter((value, index) => value || !isLabel({type: 'paragraph', children: lines[index] ?? []})))
    } else if (timed[0] || timed[1]) paragraphs.push(true)
    else if (!isLabel(block)) paragraphs.push(false)
  }
  const entries = flatMap(rows, (row) => row)
  return mostly(entries) || mostly(entries.concat(paragraphs))
}

function mostly(entries: boolean[]): boolean {
  const count = entries.filter(Boolean).length
  return count >= 2 && count * 2 > entries.length
}

/** An item with no time of its own that holds a list is a group's name, and stands for the items under it. */
function items(list: List): boolean[] {
  return flatMap(list.children, ({children: [first, second]}) => {
    if (first?.type === 'paragraph' && opensTimed(first)) return true
    return second?.type === 'list' ? items(second) : false
  })
}

/** The time may stand on a second line, under the title. */
function opensTimed({children}: Paragraph): boolean {
  return toLines(children).slice(0, 2).some(hasTime)
}

function hasTime(line: PhrasingContent[]): boolean {
  return line.some((node) => node.type === 'timestamp') || isTimed(lineText(line))
}
