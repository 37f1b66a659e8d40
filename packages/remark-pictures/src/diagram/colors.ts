import type {Graph, Paint} from './graph.js'
import type {Rule} from './statements.js'

/** Reads the statements that colour nodes. A class may be defined after its use, so `apply` comes last. */
export function createColors(graph: Graph): {rules: Rule[]; assign(ids: string, name: string): void; apply(): void} {
  const classes = new Map<string, Paint>()
  const own = new Map<string, Paint>()
  const uses = new Map<string, string>()
  const each = (list: string) => list.split(/, ?/)
  const define = (names: string, style: string) => {
    for (const name of each(names)) classes.set(name, paintOf(style))
  }
  const assign = (ids: string, name: string) => {
    for (const id of each(ids)) uses.set(id, name)
  }
  return {
    assign,
    rules: [
      [/^classDef (\S+) (\S+:.*)$/, define],
      [/^class ([^\s,]+(?:, ?[^\s,]+)*) ([\w-]+)$/, assign],
      [/^style (\S+) (\S+:.*)$/, (id, style) => own.set(id, paintOf(style))]
    ],
    apply() {
      for (const vertex of graph.vertices.values())
        vertex.paint = {...classes.get(uses.get(vertex.id) ?? 'default'), ...own.get(vertex.id)}
    }
  }
}

/** The colours in a style such as `fill:#f96,stroke:#333`. Authors refer to them, as in "the red nodes". */
export function paintOf(style: string): Paint {
  const paint: Paint = {}
  for (const [, name = '', color = ''] of style.matchAll(/\b(fill|stroke): ?(#[\da-f]{3,8}|[a-z]+)(?![\w(])/gi)) {
    // A white line is meant for a dark page.
    const isUnseen = /^stroke$/i.test(name) && (/^white$/i.test(color) || (lightnessOf(color) ?? 0) > 0.85)
    if (!isUnseen && !/^(?:none|transparent)$/i.test(color)) paint[name.toLowerCase() as keyof Paint] = color
  }
  return paint
}

/** The relative luminance of an opaque colour in hex, from 0 to 1. */
export function lightnessOf(color: string): number | undefined {
  const [, ...digits] = /^#(..)(..)(..)$/.exec(color.replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3')) ?? []
  if (digits.length === 0) return
  const [red = 0, green = 0, blue = 0] = digits.map((pair) => (Number.parseInt(pair, 16) / 255) ** 2.2)
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}
