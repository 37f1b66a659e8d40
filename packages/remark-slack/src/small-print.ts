import type {ContextBlock} from '@slack/types'
import type {Run, Subtext} from 'mdast-chat'
import type {Say} from 'mdast-chat/internal'
import {withEmoji} from './emoji.js'
import {dateFormat, runsOf} from './inline.js'
import {LIMITS} from './limits.js'

// What mrkdwn would read as a style, an emoji or a quote. It has no escape for any of them.
const MARKUP = /[*_~`]|:[\w+-]{1,60}:|^>/m

/** Without `<`, text can hold no mention. */
export function escapeText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
}

/** Subtext as a context block, unless that would lose a style or misread the text: it takes no rich text. */
export function smallPrint({children}: Subtext, say: Say): ContextBlock | undefined {
  const runs = runsOf(children.map(withEmoji), say)
  const isPlain = runs.every(({text, marks}) => marks.length === 0 && !/[&<>]/.test(text))
  if (!isPlain && !runs.every(suitsMrkdwn)) return undefined
  const text = runs.map(isPlain ? (run) => run.text : toMrkdwn).join('')
  if (!text || text.length > LIMITS.textObject) return undefined
  return {
    type: 'context',
    elements: [isPlain ? {type: 'plain_text', text, emoji: false} : {type: 'mrkdwn', text, verbatim: true}]
  }
}

function suitsMrkdwn({text, marks: [mark, second]}: Run): boolean {
  return !MARKUP.test(text) && (!mark || (typeof mark === 'object' && !second && !/[\n|]/.test(text)))
}

function toMrkdwn({text, marks: [mark]}: Run): string {
  const label = escapeText(text)
  if (typeof mark !== 'object') return label
  if (mark.type === 'timestamp') {
    // mrkdwn lacks these two of rich text's tokens.
    const format = dateFormat(mark).replace('{date_slash}', '{date_num}').replace('{date_long_full}', '{date}')
    return `<!date^${Math.floor(mark.unix)}^${format}|${label}>`
  }
  return `<${escapeText(new URL(mark.url).href.replaceAll('|', '%7C'))}|${label}>`
}
