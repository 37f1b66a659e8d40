import {link, literal} from './as-text.js'
import {type OutgoingMessage, plain} from './message.js'

type Components = NonNullable<OutgoingMessage['components']>
type Control = {label?: string; placeholder?: string; url?: string}
/** Discord's account of what is wrong, nested as the body is. */
type Blame = Record<number, {components?: Record<number, unknown>} | undefined>

/** `components` without the controls that Discord blames, or without any if it names none; and those links as text. */
export function withoutRefusedComponents(
  components: Components,
  blame: unknown
): {components: Components; texts: string[]} {
  const rows = plain<unknown>(components) as {type: 1; components?: Control[]}[]
  const isBlamed = (row: number, column: number) => (Object(blame) as Blame)[row]?.components?.[column] !== undefined
  const isNamed = rows.some(({components = []}, row) => components.some((_, column) => isBlamed(row, column)))
  const texts: string[] = []
  const kept = rows.map((each, row) => ({
    ...each,
    components: (each.components ?? []).filter(({label, url}, column) => {
      if (isNamed && !isBlamed(row, column)) return true
      if (url) texts.push([label && literal(label), link(url) ?? literal(url)].filter(Boolean).join(': '))
      return false
    })
  }))
  return {components: kept.filter(({components}) => components.length > 0) as Components, texts}
}
