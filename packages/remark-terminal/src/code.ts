import type {Code} from 'mdast'
import {stripEscapes} from 'mdast-chat'
import {readAnsi} from './ansi.js'
import type {Color} from './palette.js'
import {harmless, type Page, type Row, spaces, textOf} from './row.js'
import {fold} from './wrap.js'

const DIFF_COLORS: Record<string, Color> = {'+': 'green', '-': 'red', '@': 'cyan'}
/** The line numbers and the sign of a drawn diff. */
const GUTTER = /^(?: *\d+ +[-+] | *\d+ +\d+ {3})/

export function drawCode(node: Code, {width}: Page): Row[] {
  const isAnsi = node.lang?.toLowerCase() === 'ansi'
  // Only a plugin's colours are obeyed.
  if (node.data?.drawn && isAnsi) return node.value.split('\n').flatMap((line) => fit(readAnsi(line), width))
  const lines = harmless(isAnsi ? stripEscapes(node.value) : node.value).split('\n')
  if (node.data?.drawn) return lines.flatMap((text) => fit([{text}], width))

  const isDiff = /^(?:diff|patch)$/i.test(node.lang ?? '')
  const caption = harmless([node.lang, node.meta].filter(Boolean).join(' '))
  const indent = spaces(2)
  return [
    ...(caption ? fit([{text: caption.replaceAll('\n', ' '), color: 'grey'}], width) : []),
    // Source code is not wrapped, so that it can be copied.
    ...lines.map((text): Row => (text ? [indent, {text, color: isDiff ? DIFF_COLORS[text.charAt(0)] : 'violet'}] : []))
  ]
}

/** A drawing is made to the width, but for the lines of a diff or a card. Those go on below, clear of the numbers. */
function fit(line: Row, width: number): Row[] {
  const row = line.map((span) => ({...span, text: span.text.replaceAll('\t', '    ')}))
  const indent = Math.min(GUTTER.exec(textOf(row).slice(0, 40))?.[0].length ?? 0, width >> 1)
  return fold(row, width, indent).map((part, index) => (index > 0 ? [spaces(indent), ...part] : part))
}
