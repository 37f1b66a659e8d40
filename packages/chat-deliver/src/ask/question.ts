import {revealInProse} from 'claude-code-output/internal'
import {clip, type Line} from '../card.js'
import {otherFields, type Voice} from './call.js'
import type {Choice, Dialog} from './dialog.js'

export interface Question {
  question: string
  header?: unknown
  multiSelect?: boolean
  options: {label: string; description?: unknown; preview?: unknown}[]
}

/** Claude Code gives 2 to 4. Any others can be typed. */
const maxButtons = 20
/** With its mark and number, a label stays within a button's 40 characters. */
const maxLabel = 34

/** The questions in a call's input, or nothing if it has another shape. */
export function questionsOf({questions}: Record<string, unknown>): Question[] | undefined {
  const isQuestion = (each: Partial<Question> | null): each is Question =>
    typeof each?.question === 'string' &&
    Array.isArray(each.options) &&
    each.options.every((option) => typeof option?.label === 'string')
  return Array.isArray(questions) && questions.length > 0 && questions.every(isQuestion) ? questions : undefined
}

const prose = (text: string, style?: Line['style']): Line[] =>
  text
    .split(/[\r\n]+/)
    .filter((line) => line.trim())
    .map((line) => ({text: line, style}))

const textOf = (value: unknown): string => (typeof value === 'string' && value.trim() ? value : '')

/** `others` are the call's other fields. `counter` is such as "2/3", for one question of several. */
export function questionDialog(given: Question, others: object, counter: string, {say, mask}: Voice): Dialog<string> {
  const {question, header, multiSelect, options} = given
  const shown = (value: unknown): string => revealInProse(mask.prose(textOf(value)))
  /** The fields that have no place of their own: unknown ones, and known ones that are no text. */
  const rest = (fields: object, texts: string[]): Line[] =>
    otherFields(
      mask.input({...fields}),
      texts.filter((name) => typeof Reflect.get(fields, name) === 'string')
    )
  const picked = new Set<number>()
  const labels = options.map(({label}) => clip(shown(label), maxLabel))
  // Buttons that are cut, blank or alike are told apart by their numbers.
  const isNumbered = labels.some(
    (label, index) => label !== options[index]?.label || !label || labels.indexOf(label) < index
  )
  const number = (index: number): string => (isNumbered ? `${index + 1}. ` : '')

  const details = options.flatMap((option, index): Line[] => {
    const {label, description, preview} = option
    const says = description === label ? '' : shown(description)
    const more = [
      ...(textOf(preview) ? [{text: shown(preview), style: 'code' as const}] : []),
      ...rest(option, ['label', 'description', 'preview'])
    ]
    if (!says && more.length === 0 && !isNumbered && index < maxButtons) return []
    return [...prose(`${number(index) || '• '}${shown(label)}${says && ` — ${says}`}`), ...more]
  })

  function answer(...texts: string[]): {answer: string; outcome: string} {
    const text = [...options.filter((_, index) => picked.has(index)).map(({label}) => label), ...texts].join(', ')
    return {answer: text, outcome: `✅ ${text}`}
  }

  return {
    lines: [
      ...prose(`❓ ${counter}${shown(question)}`, 'title'),
      ...prose(shown(header), 'small'),
      ...details,
      ...rest({...given, multiSelect: undefined, options: undefined}, ['question', 'header']),
      ...rest(others, [])
    ],
    terms: multiSelect ? [{text: say('chooseAny'), style: 'small'}] : [],
    choices: () => [
      ...labels.slice(0, maxButtons).map(
        (label, index): Choice => ({
          action: String(index),
          label: `${multiSelect ? (picked.has(index) ? '☑ ' : '☐ ') : ''}${number(index)}${label}`
        })
      ),
      {action: 'text', label: say('otherButton'), asksFor: say('yourAnswer')},
      ...(multiSelect ? [{action: 'done', label: say('doneButton'), style: 'primary' as const}] : [])
    ],
    choose(action, text) {
      if (action === 'text') return answer(text)
      if (action === 'done') return picked.size > 0 ? answer() : answer(say('noneOfThese'))
      if (!picked.delete(Number(action))) picked.add(Number(action))
      return multiSelect ? undefined : answer()
    }
  }
}
