import type {ChatFile} from 'mdast-chat'
import type {Result} from 'remark-preset-peter'

export function describeFile({name, attachment, description}: ChatFile): string {
  const alt = description && description !== name ? `: ${description.replace(/\s+/g, ' ')}` : ''
  return `📎 ${name} (${attachment.length} bytes)${alt}`
}

/** Each message's text under a line that numbers it. */
export function describeAll(texts: string[]): string {
  const head = (index: number): string => (texts.length > 1 ? `── message ${index + 1} of ${texts.length} ──\n` : '')
  return harmless(texts.map((text, index) => head(index) + text).join('\n\n'))
}

/** Text with the bar of a card or a quote. */
export function barred(text: string): string {
  return text.replace(/(^|\n)/g, '$1┃ ')
}

export function explain({type, removed, warnings}: Omit<Result, 'messages'>): string {
  const removals = removed.map(
    ({rule, text}) => `removed (${rule}): ${JSON.stringify(text.length > 120 ? `${text.slice(0, 120)}…` : text)}`
  )
  return harmless([`type: ${type}`, ...removals, ...warnings.map((warning) => `warning: ${warning}`)].join('\n'))
}

/** A reply's control characters must not drive the terminal. Colours stay, where there is a terminal to show them. */
function harmless(text: string): string {
  return text.replace(/\x1b\[[\d;]*m|[\0-\x08\x0b-\x1f\x7f-\x9f]/g, (code) =>
    code.length > 1 ? (process.stdout.isTTY ? code : '') : '\ufffd'
  )
}
