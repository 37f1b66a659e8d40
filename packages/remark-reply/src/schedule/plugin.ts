import type {Root, RootContent} from 'mdast'
import {isLabel, plainText, registerFallbacks} from 'mdast-chat'
import type {Processor} from 'unified'
import type {VFile} from 'vfile'
import {isAnswer} from '../blocks.js'
import {type ClockStyle, clockStyleOf} from './certainty.js'
import {type Context, HAS_CLOCK} from './moments.js'
import {proseOf, stampTimes} from './stamp.js'

export interface ScheduleOptions {
  /** What "today" is counted from (default: `file.data.now`). */
  now?: Date
  /** The IANA zone of times that name none (default: `file.data.timeZone`). */
  timeZone?: string
}

const MOST_READ = 10_000

/** Follow each time that can mean only one instant with a relative timestamp: "tomorrow at 14:00 (in 20 hours)". */
export function remarkSchedule(this: Processor, options: ScheduleOptions = {}) {
  registerFallbacks(this)

  return (tree: Root, file: VFile): undefined => {
    let style: {value: ClockStyle} | undefined
    const clockStyle = (): ClockStyle => {
      style ??= {value: clockStyleOf(plainText(tree))}
      return style.value
    }
    const {now = file.data.now, timeZone = file.data.timeZone} = options
    stampBlocks(tree.children, {now, timeZone, clockStyle, budget: {left: MOST_READ}})
  }
}

/** Quotes are passed over, as their "tomorrow" is someone else's, and so are tables and cards, which have no room. */
function stampBlocks(blocks: RootContent[], context: Context, inItem = false): undefined {
  let {heading} = context
  for (const block of blocks) {
    if (block.type === 'list') {
      for (const item of block.children) stampBlocks(item.children, {...context, heading}, true)
    }
    if (block.type !== 'paragraph' && block.type !== 'heading') {
      heading = undefined
      continue
    }
    const text = block.children.map(proseOf).join('')
    if (block.type === 'paragraph' && isAnswer(block) && HAS_CLOCK.test(text)) {
      stampTimes(block, text, {...context, heading})
    }
    // In an item, the text above a nested list is its label, colon or not.
    heading = inItem || isLabel(block) ? text : undefined
  }
}
