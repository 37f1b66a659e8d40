import type {Code, Paragraph} from 'mdast'
import {type Formula, type InlineFormula, paragraph, strong} from 'mdast-chat'
import {closerOf} from './span.js'
import {BOLD, toRows, toUnicode} from './unicode.js'

/** Its form in text is Unicode where that can say the same, and else code. */
export function mathToInline(written: string): InlineFormula[] {
  const value = withoutDelimiters(written)
  return [{type: 'inlineMath', value, children: toText(value)?.children ?? [{type: 'inlineCode', value}]}]
}

export function mathToBlock(written: string): Formula {
  const value = withoutDelimiters(written)
  const code = (text: string, lang?: string): Code => ({
    type: 'code',
    lang,
    value: text,
    data: {unfenced: true, drawn: true}
  })
  const rows = toRows(value)
  const form = rows ? code(rows) : (toText(value) ?? code(value.replace(/\\\\ +/g, '\\\\\n'), 'latex'))
  return {type: 'math', value, children: [form]}
}

function toText(latex: string): Paragraph | undefined {
  const parts = toUnicode(latex)?.split(BOLD)
  return parts && paragraph(...parts.map((part, index) => (index % 2 === 1 ? strong(part) : part)))
}

function withoutDelimiters(written: string): string {
  const opener = /^(?:\$\$?|\\[([])/.exec(written)?.[0]
  return (opener && written.endsWith(closerOf(opener)) ? written.slice(opener.length, -opener.length) : written).trim()
}
