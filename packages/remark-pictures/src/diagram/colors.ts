import type {Graph} from './graph.js'
import {colorOf, type Rule} from './statements.js'

/** Reads the statements that colour nodes. A class may be defined after its use, so `apply` comes last. */
export function createColors(graph: Graph): {rules: Rule[]; assign(ids: string, name: string): void; apply(): void} {
  const classes = new Map<string, string | undefined>()
  const own = new Map<string, string | undefined>()
  const uses = new Map<string, string>()
  const each = (list: string) => list.split(/, ?/)
  const define = (names: string, style: string) => {
    for (const name of each(names)) classes.set(name, colorOf(style))
  }
  const assign = (ids: string, name: string) => {
    for (const id of each(ids)) uses.set(id, name)
  }
  return {
    assign,
    rules: [
      [/^classDef (\S+) (\S+:.*)$/, define],
      [/^class ([^\s,]+(?:, ?[^\s,]+)*) ([\w-]+)$/, assign],
      [/^style (\S+) (\S+:.*)$/, (id, style) => own.set(id, colorOf(style))]
    ],
    apply() {
      for (const vertex of graph.vertices.values())
        vertex.color = own.get(vertex.id) ?? classes.get(uses.get(vertex.id) ?? 'default')
    }
  }
}
