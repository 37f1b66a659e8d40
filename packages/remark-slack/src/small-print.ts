import type {ContextBlock} from '@slack/types'
import type {Say} from 'chat-sentences'
import type {Mark, Run, Subtext} from 'mdast-chat'
import {withEmoji} from './emoji.js'
import {dateFormat, runsOf} from './inline.js'
import {LIMITS} from './limits.js'

// What mrkdwn would read as a style, an emoji or a quote. It has no escape for any of them.
const MARKUP = /[*_~`]|:[\w+-]{1,60}:|^>/m
const MARKERS: Partial<Record<Mark & string, string>> = {inlineCode: '`', strong: '*', emphasis: '_', delete: '~'}

/** Without `<`, text can hold no mention. */
export function escapeText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
}

/**
 * Subtext as a context block, which takes no rich text. Where mrkdwn would misread it, it stays small and goes without
 * its styles, unless one of them carries meaning.
 */
export function smallPrint({children}: Subtext, say: Say): ContextBlock | undefined {
  const runs = runsOf(children.map(withEmoji), say)
  const canBePlain = runs.every(({text, marks}) => marks.every(isOnlyLooks) && !/[&<>]/.test(text))
  const isMrkdwn = (!canBePlain || runs.some(({marks}) => marks.length > 0)) && runs.every(suitsMrkdwn)
  if (!isMrkdwn && !canBePlain) return undefined
  const text = runs.map(isMrkdwn ? toMrkdwn : (run) => run.text).join('')
  if (!text || text.length > LIMITS.textObject) return undefined
  return {
    type: 'context',
    elements: [isMrkdwn ? {type: 'mrkdwn', text, verbatim: true} : {type: 'plain_text', text, emoji: false}]
  }
}

const isOnlyLooks = (mark: Mark): boolean => mark === 'inlineCode' || mark === 'strong' || mark === 'emphasis'

function suitsMrkdwn({text, marks: [mark, second]}: Run, index: number, runs: Run[]): boolean {
  if (second) return false
  if (typeof mark !== 'string') return !MARKUP.test(text) && !(mark && /[\n|]/.test(text))
  // A style has to stand apart from its neighbours, on one line.
  const isApart =
    /[\s(]/.test(runs[index - 1]?.text.at(-1) ?? ' ') && /[\s).,:;!?]/.test(runs[index + 1]?.text[0] ?? ' ')
  const isLiteral = mark === 'inlineCode' ? !text.includes('`') : !MARKUP.test(text)
  return mark in MARKERS && isApart && isLiteral && !/^\s|\n|\s$/.test(text)
}

function toMrkdwn({text, marks: [mark]}: Run): string {
  const label = escapeText(text)
  if (!mark) return label
  if (typeof mark === 'string') return `${MARKERS[mark]}${label}${MARKERS[mark]}`
  if (mark.type === 'timestamp') {
    // mrkdwn lacks these two of rich text's tokens.
    const format = dateFormat(mark).replace('{date_slash}', '{date_num}').replace('{date_long_full}', '{date}')
    return `<!date^${Math.floor(mark.unix)}^${format}|${label}>`
  }
  return `<${escapeText(new URL(mark.url).href.replaceAll('|', '%7C'))}|${label}>`
}
