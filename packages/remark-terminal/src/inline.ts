import type {Link, PhrasingContent} from 'mdast'
import {flatMap, type Mark, plainText, toRuns} from 'mdast-chat'
import {ROLE_COLORS} from './palette.js'
import {harmless, type Row, type Span, type Style} from './row.js'

const STYLES: Partial<Record<Mark & string, Style>> = {
  strong: {bold: true},
  emphasis: {italic: true},
  underline: {underline: true},
  delete: {strike: true},
  inlineCode: {code: true, color: 'violet'}
}

/** What stands around a mark that changes the meaning, where no style can show it. A terminal hides no spoiler. */
const SIGNS: Partial<Record<Mark & string, string>> = {delete: '~~', inlineCode: '`', spoiler: '||'}

/** Lowered inline nodes as lines, not yet wrapped. */
export function drawInline(nodes: PhrasingContent[], styled: boolean, base: Style = {}): Row[] {
  const lines: Row[] = [[]]
  for (const span of toSpans(nodes, styled, base)) {
    if (/^[ -~]+$/.test(span.text)) {
      lines.at(-1)?.push(span)
      continue
    }
    span.text.split('\n').forEach((text, index) => {
      if (index > 0) lines.push([])
      if (text) lines.at(-1)?.push({...span, text: harmless(text).replace(/[\t\u2028\u2029]/g, ' ')})
    })
  }
  return lines
}

function toSpans(nodes: PhrasingContent[], styled: boolean, base: Style): Span[] {
  // A run keeps a style's name, but not its node. A role is on a label, which opens its line.
  const runs = toRuns(nodes)
  const role = nodes.slice(0, 2).find(({data}) => data?.role)?.data?.role
  const labelStart = role ? runs.findIndex(({marks}) => marks.includes('strong')) : -1
  let inLabel = false

  return flatMap(runs, ({text, marks}, index) => {
    inLabel = marks.includes('strong') && (inLabel || index === labelStart)
    const outer = role && inLabel ? {...base, color: ROLE_COLORS[role]} : base
    if (marks.length === 0) return {text, ...base}
    const style: Style = Object.assign({}, outer, ...marks.map((mark) => typeof mark === 'string' && STYLES[mark]))
    const edges = (neighbour: number): Mark[] => marks.filter((mark) => !runs[neighbour]?.marks.includes(mark))
    const sign = (mark: Mark): Span[] =>
      typeof mark === 'string' && (!styled || mark === 'spoiler') ? [{text: SIGNS[mark] ?? '', ...base}] : []
    const link = marks.find(isLink)

    return [
      ...edges(index - 1).flatMap(sign),
      {text, ...style, ...(link && {underline: true, address: text === link.url})},
      ...edges(index + 1)
        .reverse()
        .flatMap((mark) => (isLink(mark) ? addressOf(mark) : sign(mark)))
    ]
  })
}

function isLink(mark: Mark): mark is Link {
  return typeof mark === 'object' && mark.type === 'link'
}

/** Not every terminal can hide an address behind a label, and one that is hidden cannot be checked. */
function addressOf(link: Link): Span[] {
  if (link.url.replace(/^https?:\/\//, '') === plainText(link).replace(/^https?:\/\//, '')) return []
  const color = 'grey'
  return [
    {text: ' (', color},
    {text: link.url, color, address: true},
    {text: ')', color}
  ]
}
