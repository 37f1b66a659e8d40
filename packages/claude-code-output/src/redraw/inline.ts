import {type Line, PLAIN, type Span, type Style} from '../screen/line.js'
import {splitMaths} from './maths.js'

/** What Claude Code leaves as the author wrote it, and what escaping would break: URLs, maths, `<br>` and chat tags. */
const VERBATIM =
  /https?:\/\/[^\s<]+|\$\$[^$]{1,2000}\$\$|\$(?=[^\s$\d])[^$]{0,400}[^\s$\\]\$(?!\d)|\$\d[^$]{0,40}\\[a-z]{2}[^$]{0,400}\$|<br ?\/?>|<(?:[@#][!&]?\d+|t:\d+(?::\w)?|a?:\w+:\d+)>/
const SYNTAX =
  /[*`]|(?<![\p{L}\d])_|_(?![\p{L}\d])|\\(?=[!-/:-@[-`{-~]|$)|<(?=[a-zA-Z/!?])|\](?=[(:])|\[(?=\^)|&(?=#?\w{1,32};)|(?<![\w~])~(?=[^\s~]{1,80}~(?!~))/u
const ESCAPABLE = new RegExp(`(${VERBATIM.source})|${SYNTAX.source}`, 'gu')
const LABELLED_URL = /^([^:.!?()]{1,80}|[^\s()]{1,80}) \((https?:\/\/\S+)\)$/

const MARKS = [
  ['link', '[', ''],
  ['strike', '~~', '~~'],
  ['bold', '**', '**'],
  ['italic', '*', '*']
] as const

/** Text on a screen is already rendered, so what looks like markdown in it is literal. */
function escapeText(text: string): string {
  return text.replace(ESCAPABLE, (found, verbatim: string | undefined, offset: number) => {
    if (!verbatim) return `\\${found}`
    // A bare URL would take in the backslash before the `<`.
    return found.startsWith('http') && text[offset + found.length] === '<' ? `<${found}>` : found
  })
}

/** Keep the start of a line from being read as a heading, quote, list, rule, fence or table. */
export function escapeStart(markdown: string): string {
  return markdown
    .replace(/^(?:#{1,6}(?: |$)|>|[-+](?: |$)|[-=]+$|~~~|\|? ?:?-+:? ?\|)/, '\\$&')
    .replace(/^(\d{1,9})([.)](?: |$))/, '$1\\$2')
}

/** A list item or cell that is only `label (url)` was a link. In a sentence, nothing shows where the label starts. */
export function labelledLink(line: Line): string | undefined {
  const [, label, url] = LABELLED_URL.exec(line.text) ?? []
  const isPlain = line.spans.every(({style}) => !style.bold && !style.role)
  return label && url && isPlain && !/^https?:/.test(label)
    ? `[${escapeLabel(escapeText(label))}](${destination(url)})`
    : undefined
}

const escapeLabel = (markdown: string): string => markdown.replace(/(?<!\\)[[\]]/g, '\\$&')
const destination = (url: string): string =>
  /[()<>\\]/.test(url) ? `<${url.replace(/[<>\\]/g, encodeURIComponent)}>` : url

/** Write a line's styles as markdown, apart from those that the block around it accounts for. */
export function inlineToMarkdown(line: Line, implied: Style = {}): string {
  if (line.spans.length === 1 && line.spans[0]?.style === PLAIN && !line.text.includes('\ufe0f'))
    return leaf({text: line.text.trim(), style: PLAIN})
  return write(mergeSpans(line.spans, implied), 0)
}

function write(spans: Span[], level: number): string {
  const mark = MARKS[level]
  if (!mark) return spans.map(leaf).join('')
  const [key, open, close] = mark
  let result = ''
  for (let start = 0, end = 1; start < spans.length; start = end++) {
    const value = spans[start]?.style[key]
    while (end < spans.length && spans[end]?.style[key] === value) end++
    const run = spans.slice(start, end)
    const inner = write(run, level + 1)
    // Some terminals link a URL to itself, row by row.
    const isLabel =
      typeof value === 'string' &&
      !value.includes(
        run
          .map(({text}) => text)
          .join('')
          .replaceAll(' ', '')
      )
    if (isLabel) result += `${open}${escapeLabel(inner)}](${destination(value)})`
    else result += value === true ? open + inner + close : inner
  }
  return result
}

function leaf({text, style}: Span): string {
  if (style.role !== 'code' || /^https?:\/\/\S+$/.test(text)) {
    return splitMaths(text)
      .map((part, index) => (index % 2 ? `\\(${part}\\)` : escapeText(part)))
      .join('')
  }
  const ticks = '`'.repeat(longestTicks(text) + 1)
  return ticks.length > 1 ? `${ticks} ${text} ${ticks}` : ticks + text + ticks
}

export const longestTicks = (text: string): number =>
  (text.match(/`+/g) ?? []).reduce((most, {length}) => Math.max(most, length), 0)

/** Give each space the styles that the words on both sides share, then join neighbours that look the same. */
function mergeSpans(spans: Span[], implied: Style): Span[] {
  const merged: Span[] = []
  const add = (text: string, style: Style): undefined => {
    const last = merged.at(-1)
    if (last && KEYS.every((key) => last.style[key] === style[key])) last.text += text
    else if (text) merged.push({text, style})
  }
  let gap = ''
  for (const span of spans) {
    const text = span.text.trim()
    const lead = span.text.length - span.text.trimStart().length
    gap += span.text.slice(0, lead)
    if (!text) continue
    const style = pick((key) => !implied[key], span.style)
    const before = merged.at(-1)?.style
    if (before && gap)
      add(
        gap,
        pick((key) => before[key] === style[key], style)
      )
    add(text, style)
    gap = span.text.slice(lead + text.length)
  }
  // A terminal that takes an emoji for one cell is padded with a second.
  return merged.map(({text, style}) => ({text: text.replaceAll('\ufe0f  ', '\ufe0f '), style}))
}

const KEYS = ['bold', 'italic', 'strike', 'link', 'role'] as const

const pick = (keep: (key: (typeof KEYS)[number]) => boolean, style: Style): Style =>
  Object.fromEntries(
    KEYS.filter((key) => style[key] && style[key] !== 'token' && keep(key)).map((key) => [key, style[key]])
  )
