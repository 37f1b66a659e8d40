import type {Element} from 'hast'
import {toHtml as serialize} from 'hast-util-to-html'
import {h} from 'hastscript'
import {render, toApi} from 'remark-preset-peter'
import {toSlack} from 'remark-preset-peter/slack'
import {toTelegram} from 'remark-preset-peter/telegram'
import {drawChannel} from '../channel.js'
import {highlight} from '../code.js'
import {drawContents} from '../file.js'
import {drawRemovals} from '../removals.js'
import {createClock} from '../time.js'
import {verbatim} from '../verbatim.js'
import type {Job, Outcome, View} from './job.js'
import {readsFile, toProgram} from './program.js'

/** The page lays out this much of the bodies, or of the code, on every keystroke. A copy has it all. */
const MAX_LISTING = 12_000

/** Everything that the page shows for one input, or the one line that says why it cannot. */
export function runJob(job: Job): Promise<Outcome> {
  return toView(job).catch((error: Error) => ({error: error.message}))
}

async function toView(job: Job): Promise<View> {
  const {input, options, chat} = job
  const {type, messages, removed, warnings} = await render(input, options)
  const other = chat === 'discord' ? undefined : await (chat === 'slack' ? toSlack : toTelegram)(input, options)
  const bodies = JSON.stringify(other?.messages ?? messages.map(toApi), undefined, 2)
  const code = toProgram(job)
  const channel = drawChannel(messages, options.prompt, createClock(options))
  return {
    type,
    count: messages.length,
    channel: channel.children.map((child) => serialize(child)),
    parts: {
      warnings: serialize([...new Set([...warnings, ...(other?.warnings ?? [])])].map((text) => verbatim(text))),
      removed: serialize(drawRemovals(removed)),
      files: serialize(messages.flatMap(({files = []}) => files.map(drawContents))),
      bodies: serialize(drawListing(bodies, 'json')),
      code: serialize(drawListing(code, 'js'))
    },
    copies: {bodies, code},
    readsFile: readsFile(input)
  }
}

function drawListing(text: string, lang: string): Element {
  if (text.length <= MAX_LISTING) return h('code', highlight(text, lang))
  const gap = `${(text.length - MAX_LISTING).toLocaleString('en')} more characters. Copy takes them all.`
  return h('code', highlight(text.slice(0, MAX_LISTING).toWellFormed(), lang), h('.gap', gap))
}
