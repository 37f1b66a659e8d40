import type {Say} from 'mdast-chat/internal'
import {clip, type Line} from '../card.js'
import type {Choice, Dialog} from './dialog.js'
import {revealInProse} from './reveal.js'

export interface Question {
  question: string
  multiSelect?: boolean
  options: {label: string; description?: unknown; preview?: unknown}[]
}

/** Claude Code gives 2 to 4. Any others can be typed. */
const maxButtons = 20
/** With its mark and number, a label stays within a button's 40 characters. */
const maxLabel = 34

/** The questions of an AskUserQuestion call, or nothing if its input has another shape. */
export function questionsOf({questions}: Record<string, unknown>): Question[] | undefined {
  const isQuestion = (each: Partial<Question> | null): each is Question =>
    typeof each?.question === 'string' &&
    Array.isArray(each.options) &&
    each.options.every((option) => typeof option?.label === 'string')
  return Array.isArray(questions) && questions.length > 0 && questions.every(isQuestion) ? questions : undefined
}

const prose = (text: string, style?: Line['style']): Line[] =>
  revealInProse(text)
    .split(/[\r\n]+/)
    .filter((line) => line.trim())
    .map((line) => ({text: line, style}))

/** `counter` is such as "2/3", for one question of several. */
export function questionDialog({question, multiSelect, options}: Question, counter: string, say: Say): Dialog<string> {
  const picked = new Set<number>()
  const labels = options.map(({label}) => clip(revealInProse(label), maxLabel))
  // Buttons that are cut, blank or alike are told apart by their numbers.
  const isNumbered = labels.some(
    (label, index) => label !== options[index]?.label || !label || labels.indexOf(label) < index
  )
  const number = (index: number): string => (isNumbered ? `${index + 1}. ` : '')

  const details = options.flatMap(({label, description, preview}, index): Line[] => {
    const says = typeof description === 'string' && description.trim() && description !== label
    if (!says && !preview && !isNumbered && index < maxButtons) return []
    return [
      ...prose(`${number(index) || '• '}${label}${says ? ` — ${description}` : ''}`),
      ...(typeof preview === 'string' && preview.trim() ? [{text: revealInProse(preview), style: 'code' as const}] : [])
    ]
  })

  function answer(...texts: string[]): {answer: string; outcome: string} {
    const text = [...options.filter((_, index) => picked.has(index)).map(({label}) => label), ...texts].join(', ')
    return {answer: text, outcome: `✅ ${text}`}
  }

  return {
    lines: [...prose(`❓ ${counter}${question}`, 'title'), ...details],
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
