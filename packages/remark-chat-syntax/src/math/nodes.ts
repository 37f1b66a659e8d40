import type {Code, Paragraph, PhrasingContent} from 'mdast'
import {paragraph, strong} from 'mdast-chat'
import {closerOf} from './span.js'
import {BOLD, toUnicode} from './unicode.js'

/** LaTeX as text where Unicode can say the same, and else as code. */
export function mathToInline(written: string): PhrasingContent[] {
  const latex = withoutDelimiters(written)
  return toText(latex)?.children ?? [{type: 'inlineCode', value: latex}]
}

export function mathToBlock(written: string): Paragraph | Code {
  const latex = withoutDelimiters(written)
  return (
    toText(latex) ?? {
      type: 'code',
      lang: 'latex',
      value: latex.replace(/\\\\ +/g, '\\\\\n'),
      data: {unfenced: true, drawn: true}
    }
  )
}

function toText(latex: string): Paragraph | undefined {
  const parts = toUnicode(latex)?.split(BOLD)
  return parts && paragraph(...parts.map((part, index) => (index % 2 === 1 ? strong(part) : part)))
}

function withoutDelimiters(written: string): string {
  const opener = /^(?:\$\$?|\\[([])/.exec(written)?.[0]
  return (opener && written.endsWith(closerOf(opener)) ? written.slice(opener.length, -opener.length) : written).trim()
}
