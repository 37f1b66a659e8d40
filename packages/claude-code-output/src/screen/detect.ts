import {stripEscapes} from '../text/escapes.js'
import type {Entry} from './entries.js'
import {indentOf} from './line.js'
import {is} from './releases.js'

/** A quick test that most answers fail. */
export const mayBeScreen = (text: string): boolean =>
  /[⏺●⎿❯✻✽✶✳✢∷∴]|Claude Code v|─{20}/.test(text) && /^ {0,3}[⏺●⎿❯✻✽✶✳✢∷∴─╭▐▗]/m.test(stripEscapes(text))

/** Whether these are the parts of a screen, and not of an answer that draws a box, quotes a screen or uses `●` for a list. */
export function isScreen(entries: Entry[]): boolean {
  const [first, second] = entries.filter(({kind}) => kind !== 'status' && kind !== 'permission' && kind !== 'figures')
  if (!first) return false
  const has = (kind: Entry['kind']): boolean => entries.some((entry) => entry.kind === kind)
  const bullets = entries.filter(({kind}) => kind === 'bullet')
  const hasResult = entries.some(({lines}) => lines.some(({text}) => is('result', text) && text.includes('⎿')))
  const hasChrome = hasResult || (['banner', 'done', 'input', 'dialog', 'spinner', 'figures'] as const).some(has)
  const isList = bullets.some(({lines}, index) => lines.at(-1)?.text && index < bullets.length - 1)
  const hasMessage = bullets.some(({lines}) => lines[0]?.text.startsWith('⏺')) || (bullets.length > 0 && !isList)

  if (first.kind === 'bullet')
    return hasChrome || (hasMessage && !/^● \S+\.(?:service|timer|socket)\b/.test(first.lines[0]?.text ?? ''))
  if (first.kind === 'prompt') return hasChrome || (hasMessage && second?.kind !== 'text' && isIndented(first, 1))
  if (first.kind === 'note' || first.kind === 'thinking') return has('input') || hasMessage
  if (first.kind !== 'top' && first.kind !== 'text') return true

  // The capture starts partway, or after a shell prompt. An answer that leads up to a screen ends in a colon.
  if (isIndented(first, 0)) return hasChrome || hasMessage
  const rows = first.lines.filter(({text}) => text)
  if (!second || (rows.at(-1)?.text.endsWith(':') && second.kind !== 'done')) return false
  if (second.kind === 'banner') return rows.length < 20 && (has('input') || hasMessage)
  const last = entries.at(-1) as Entry
  const endsAsScreen =
    ['input', 'done', 'dialog', 'spinner'].includes(last.kind) &&
    !last.lines.slice(1).some(({text}) => /^\p{L}+ \p{L}+ \p{L}.*\.$/u.test(text))
  return (
    endsAsScreen || (!has('prompt') && bullets.some(({lines}) => lines[0]?.text.startsWith('⏺')) && isIndented(last, 1))
  )
}

const isIndented = ({lines}: Entry, from: number): boolean =>
  lines.slice(from).every((line) => !line.text || indentOf(line) > 0)
