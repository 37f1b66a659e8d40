import type {Paragraph, Root, RootContent} from 'mdast'
import {isLabel, plainText, registerFallbacks} from 'mdast-chat'
import type {Processor} from 'unified'
import type {VFile} from 'vfile'
import {isAnswer, shownBlocks} from '../blocks.js'
import {clockStyleOf} from './certainty.js'
import {type Context, HAS_CLOCK, NAMES_DAY, type Whole} from './moments.js'
import {keepsToZone} from './places.js'
import {opensWithClock, proseOf, readLines, stampTimes, type TimedLine} from './stamp.js'

export interface ScheduleOptions {
  /** What "today" is counted from (default: `file.data.now`). */
  now?: Date
  /** The IANA zone of times that name none (default: `file.data.timeZone`). */
  timeZone?: string
}

const MOST_READ = 10_000

interface Timed {
  block: Paragraph
  text: string
  lines: TimedLine[]
}

/** Follow each time that can mean only one instant with a relative timestamp: "tomorrow at 14:00 (in 20 hours)". */
export function remarkSchedule(this: Processor, options: ScheduleOptions = {}) {
  registerFallbacks(this)

  return (tree: Root, file: VFile): undefined => {
    const {now = file.data.now, timeZone = file.data.timeZone} = options
    let known: Whole | undefined
    const whole = (): Whole => (known ??= readWhole(plainText(tree), file.data.prompt ?? '', timeZone))
    const timed = [...findTimed(tree.children, {now, timeZone, whole, budget: {left: MOST_READ}})]
    // The entries of one day are stamped all or none: a gap among them would look like a slip.
    const inDoubt = new Set(timed.flatMap(({lines}) => lines.map(({moments, under}) => moments.length === 0 && under)))
    for (const {block, text, lines} of timed) {
      const moments = lines.flatMap(({moments, under}) => (under && inDoubt.has(under) ? [] : moments))
      stampTimes(block, text, moments)
    }
  }
}

function readWhole(text: string, prompt: string, timeZone: string | undefined): Whole {
  return {
    clockStyle: clockStyleOf(text),
    isAtHome: timeZone !== undefined && keepsToZone(`${prompt}\n${text}`, timeZone),
    years: [...new Set(text.match(/\b(?:1[5-9]|20)\d\d\b/g))].map(Number),
    hasEnglish: text.includes(' the ')
  }
}

/** Quotes are passed over, as their "tomorrow" is someone else's, and so are tables and cards, which have no room. */
function* findTimed(blocks: RootContent[], context: Context, inItem = false, above?: string): Generator<Timed> {
  let heading = above
  let inEntry = false
  for (const block of shownBlocks(blocks)) {
    if (block.type === 'list') {
      for (const item of block.children) yield* findTimed(item.children, context, true, heading)
    }
    if (block.type !== 'paragraph' && block.type !== 'heading') {
      if (!inEntry || block.type === 'thematicBreak') heading = undefined
      continue
    }
    const text = block.children.map(proseOf).join('')
    const timed = block.type === 'paragraph' && isAnswer(block) && HAS_CLOCK.test(text)
    const opensTimed = timed && opensWithClock(text)
    if (timed) {
      yield {block, text, lines: readLines(text, {...context, heading: inEntry && !opensTimed ? undefined : heading})}
    }
    // A day's label holds for a run of paragraphs that each open with a time, and for the quotes and lists under them.
    inEntry = !inItem && opensTimed && !NAMES_DAY.test(text)
    if (inEntry) continue
    // In an item, the text above a nested list is its label, colon or not.
    heading = inItem || isLabel(block) ? text : undefined
  }
}
