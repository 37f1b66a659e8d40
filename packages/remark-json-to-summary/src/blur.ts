import type {Say} from 'chat-sentences'
import {paragraph, plainText} from 'mdast-chat'
import type {Json} from 'mdast-chat/internal'
import {labelOf, phraseOf} from './wording.js'

const shapeOf = (value: Json): string | number => (value.type === 'array' ? value.items.length : value.type)

/** Whether words would hide a difference among values that stand in one place, such as a table's column. */
export function blurs(values: Json[], say: Say): boolean {
  const shapes = new Map<string, string | number>()
  const members = new Map<string, {key: string; values: Json[]}>()
  const items: Json[] = []
  const isMixed = values.some((value) => shapeOf(value) !== shapeOf(values[0] as Json))

  for (const value of values) {
    // `"a"` and `["a"]` read alike, as do `[]` and `{}`.
    const phrase = isMixed && phraseOf(value, say)
    if (phrase) {
      const words = plainText(paragraph(phrase))
      const shape = shapeOf(value)
      if ((shapes.get(words) ?? shape) !== shape) return true
      shapes.set(words, shape)
    }
    if (value.type === 'array') for (const item of value.items) items.push(item)
    if (value.type !== 'object') continue

    if (new Set(value.entries.map(([key]) => key)).size < value.entries.length) return true
    for (const [key, inner] of value.entries) {
      const label = labelOf(key)
      const member = members.get(label) ?? {key, values: []}
      if (member.key !== key) return true
      member.values.push(inner)
      members.set(label, member)
    }
  }
  return (items.length > 0 && blurs(items, say)) || [...members.values()].some((member) => blurs(member.values, say))
}

export const keysOf = (json: Json): string[] => (json.type === 'object' ? json.entries.map(([key]) => key) : [])

/** Whether objects give one key values of different types, which is then their point. `null` for a scalar is only a gap. */
export function clashes(pieces: Json[]): boolean {
  const members = new Map<string, Json[]>()
  for (const piece of pieces)
    for (const [key, value] of piece.type === 'object' ? piece.entries : [])
      (members.get(key) ?? members.set(key, []).get(key))?.push(value)
  return [...members.values()].some((values) => {
    const areScalars = values.every((value) => 'text' in value)
    const typed = values.filter((value) => !(areScalars && value.type === 'literal' && value.text === 'null'))
    return typed.some(({type}) => type !== typed[0]?.type) || (values.length > 1 && clashes(values))
  })
}
