import type {Tip} from './graph.js'
import {form, labelOf, type Rule, readLine} from './statements.js'

export type Step =
  | {kind: 'message'; from: number; to: number; text: string; dashed: boolean; head?: Tip; tail?: Tip}
  | {kind: 'note'; from: number; to: number; text: string; side: string}
  | {kind: 'open' | 'else' | 'close'; text: string}
  | {kind: 'activate' | 'deactivate'; from: number; text: ''}

export interface Sequence {
  actors: string[]
  steps: Step[]
}

const MAX_ACTORS = 8
const MAX_STEPS = 80
const ACTOR = String.raw`([\p{L}\p{N}_](?:[\p{L}\p{N}_. ]|-(?![-x)>]))*?)`
const HEADS: Record<string, Tip> = {'>>': 'arrow', x: 'cross', ')': 'open'}

export function readSequence(lines: string[]): Sequence {
  const ids: string[] = []
  const actors: string[] = []
  const steps: Step[] = []
  /** Whether each open block has a frame. A `rect` is only a background. */
  const open: boolean[] = []
  let number: number | undefined
  const actor = (id: string): number => {
    if (!ids.includes(id)) actors[ids.push(id) - 1] = id
    return ids.indexOf(id)
  }

  const rules: Rule[] = [
    [form`(?:participant|actor) ${ACTOR}(?: as (.+))?`, (id, name) => (actors[actor(id)] = labelOf(name || id))],
    [/^autonumber$/, () => (number = 1)],
    [
      form`${ACTOR} ?(<<)?(--?)(>>|[>x)]) ?([+-])? ?${ACTOR} ?:(.*)`,
      (sender, tail, stroke, head, change, receiver, written) => {
        const [from, to] = [actor(sender), actor(receiver)]
        const text = (number ? `${number++}. ` : '') + labelOf(written)
        steps.push({
          kind: 'message',
          from,
          to,
          text,
          dashed: stroke === '--',
          head: HEADS[head],
          tail: tail ? 'arrow' : undefined
        })
        if (change)
          steps.push(change === '+' ? {kind: 'activate', from: to, text: ''} : {kind: 'deactivate', from, text: ''})
      }
    ],
    [
      form`[Nn]ote (over|left of|right of) ${ACTOR}(?: ?, ?${ACTOR})? ?:(.*)`,
      (side, first, last, text) =>
        steps.push({kind: 'note', side, from: actor(first), to: actor(last || first), text: labelOf(text)})
    ],
    [
      form`(de)?activate ${ACTOR}`,
      (ends, id) => steps.push({kind: ends ? 'deactivate' : 'activate', from: actor(id), text: ''})
    ],
    [
      /^(loop|alt|opt|par|critical|break)(?: (.*))?$/,
      (word, text) => {
        open.push(true)
        steps.push({kind: 'open', text: titled(word, text)})
      }
    ],
    [
      /^(else|and|option)(?: (.*))?$/,
      (word, text) => {
        if (!open.at(-1)) throw new Error(`its "${word}" is in no block`)
        steps.push({kind: 'else', text: titled(word, text)})
      }
    ],
    [/^rect rgba?\([\d., ]+\)$/, () => open.push(false)],
    [
      /^end$/,
      () => {
        if (open.length === 0) throw new Error('it closes a block that is not open')
        if (open.pop()) steps.push({kind: 'close', text: ''})
      }
    ]
  ]
  for (const line of lines) readLine(line, rules)
  if (open.length > 0) throw new Error('a block is never closed')
  if (actors.length === 0) throw new Error('it is empty')
  if (actors.length > MAX_ACTORS || steps.length > MAX_STEPS)
    throw new Error(`it has over ${MAX_ACTORS} participants or ${MAX_STEPS} steps`)
  return {actors, steps}
}

const titled = (word: string, text: string): string => (text ? `${word}: ${labelOf(text)}` : word)
