import {embedSize} from './embeds.js'
import {LIMITS} from './limits.js'
import {type Draft, pack} from './pack.js'

const NUMBER_FROM = 3

/** Pack, and number the messages if there are enough of them. The numbers count against `maxChars`. */
export const packNumbered: typeof pack = (blocks, serialize, size, budget) => {
  const room = (count: number): number => `\n\n-# (${count}/${count})`.length
  const fewest = size / budget.maxChars
  for (let reserved = fewest > NUMBER_FROM ? room(Math.min(Math.ceil(fewest), budget.maxMessages)) : 0; ; ) {
    const drafts = pack(blocks, serialize, size, {...budget, maxChars: budget.maxChars - reserved})
    if (drafts.length < NUMBER_FROM) return drafts
    const numbered = drafts.map((draft, index) => withNumber(draft, `(${index + 1}/${drafts.length})`))
    // A count that starts at 2 or 3 would look as if messages were lost.
    if (numbered[0] === drafts[0]) return reserved > 0 ? pack(blocks, serialize, size, budget) : drafts
    if (numbered.every(({content = ''}) => content.length <= budget.maxChars)) return numbered
    reserved = Math.max(reserved + 1, room(drafts.length))
  }
}

/** A number ends its message. Discord draws content, files, then embeds, and nothing can be written under a file. */
function withNumber(draft: Draft, number: string): Draft {
  const {content = '', embeds = [], files} = draft
  const last = embeds.at(-1)
  if (last) {
    const text = last.footer ? `${last.footer.text} · ${number}` : number
    const numbered = embeds.with(-1, {...last, footer: {text}})
    const size = numbered.reduce((sum, embed) => sum + embedSize(embed), 0)
    return text.length <= LIMITS.footer && size <= LIMITS.embedText ? {...draft, embeds: numbered} : draft
  }
  if (files) return draft
  // A quote takes the line break after it, and subtext needs one before it.
  const gap = content.startsWith('> ', content.lastIndexOf('\n') + 1) ? '\n\n' : '\n'
  return {...draft, content: `${content}${gap}-# ${number}`}
}
