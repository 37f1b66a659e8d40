import {createColors, paintOf} from './colors.js'
import {type Edge, Graph, type Shape, type Tip} from './graph.js'
import {DIRECTION, form, ID, labelOf, type Rule, readLine, unread} from './statements.js'

/** Longer brackets come first. */
const BRACKETS: [open: string, close: string, shape: Shape][] = [
  ['(((', ')))', 'circle'],
  ['((', '))', 'circle'],
  ['([', '])', 'pill'],
  ['[(', ')]', 'cylinder'],
  ['[[', ']]', 'framed'],
  ['{{', '}}', 'hexagon'],
  ['[/', '/]', 'slanted'],
  ['[\\', '\\]', 'slanted'],
  ['[/', '\\]', 'slanted'],
  ['[\\', '/]', 'slanted'],
  ['[', ']', 'box'],
  ['(', ')', 'round'],
  ['{', '}', 'diamond'],
  ['>', ']', 'slanted']
]
const escaped = (brackets: string) => brackets.replace(/[^>]/g, '\\$&')
const SHAPES = BRACKETS.map(([open, close, shape]) => ({
  pattern: new RegExp(`^ ?${escaped(open)}( ?"[^"]*" ?|[^"${escaped(close.slice(-1))}]*?)${escaped(close)}`),
  shape
}))
const NAME = new RegExp(`^ ?(${ID})`, 'u')
/** In `a--ok-->b` the o opens a label. */
const HEAD = '(?:>|[ox](?=[ |]))'
const STROKE = `-{2,}${HEAD}|-{3,}|={2,}${HEAD}|={3,}`
const BARE_LINK = new RegExp(String.raw`^ ?(<|[ox](?=[-=]))?(${STROKE}|-\.+-${HEAD}?|~{3,})(?: ?\|("[^"]*"|[^|]*)\|)?`)
const LINK_AROUND_TEXT = new RegExp(String.raw`^ ?(<)?(?:--|==|-\.)(?![->=.]) ?("[^"]*"|.+?) ?(${STROKE}|\.+-${HEAD}?)`)
const TIPS: Record<string, Tip> = {'>': 'arrow', '<': 'arrow', o: 'ring', x: 'cross'}

export function readFlowchart(lines: string[], direction: string): Graph {
  const graph = new Graph()
  const colors = createColors(graph)
  graph.turn(direction || 'TB')
  const rules: Rule[] = [
    [DIRECTION, (to) => graph.turn(to)],
    [form`subgraph (${ID}) ?\[(.*)\]`, (id, title) => (graph.group(id).label = labelOf(title))],
    [/^subgraph (.+)$/, (title) => graph.group(labelOf(title))],
    [/^end$/, () => graph.close()],
    ...colors.rules,
    [
      /^linkStyle (default|[\d,]+) (.*)$/,
      (which, style) => {
        for (const [index, edge] of graph.edges.entries())
          if (which === 'default' || which.split(',').includes(String(index))) edge.color = paintOf(style).stroke
      }
    ],
    [/^(.+)$/, (chain) => readChain(chain, graph, colors.assign)]
  ]
  for (const line of lines) readLine(line.replace(/ ?;$/, ''), rules)
  colors.apply()
  return graph.finish()
}

/** `a[One] & b -->|label| c --> d`, and more after a semicolon. */
function readChain(line: string, graph: Graph, assign: (id: string, name: string) => void): void {
  let rest = line
  const take = (pattern: RegExp): string[] | undefined => {
    const match = pattern.exec(rest)
    rest = rest.slice(match?.[0].length ?? 0)
    return match?.slice(1)
  }
  const takeVertices = (): string[] => {
    const [id] = take(NAME) ?? []
    if (!id) throw unread(line)
    const vertex = graph.vertex(id)
    const {pattern, shape} = SHAPES.find((entry) => entry.pattern.test(rest)) ?? {}
    if (pattern) Object.assign(vertex, {shape, label: labelOf(take(pattern)?.[0] ?? '')})
    const [name] = take(/^:::(\w+(?:-\w+)*)/) ?? []
    if (name) assign(id, name)
    return take(/^ ?&/) ? [id, ...takeVertices()] : [id]
  }
  const takeLink = (): Omit<Edge, 'from' | 'to'> => {
    const bare = take(BARE_LINK)
    const around = bare ? undefined : take(LINK_AROUND_TEXT)
    const [tail = '', stroke, label = ''] = bare ?? [around?.[0], around?.[2], around?.[1]]
    if (!stroke) throw unread(line)
    const kind = stroke.includes('~')
      ? 'none'
      : stroke.includes('.')
        ? 'dashed'
        : stroke.includes('=')
          ? 'thick'
          : 'solid'
    return {label: labelOf(label), line: kind, tail: TIPS[tail], head: TIPS[stroke.slice(-1)]}
  }

  let sources = takeVertices()
  while (rest) {
    const link = take(/^ ?;/) ? undefined : takeLink()
    const targets = takeVertices()
    if (link) for (const from of sources) for (const to of targets) graph.link({from, to, ...link})
    sources = targets
  }
}

/** A `flow` fence: `a -> b -> c`. Each line is a chain of its own, as it is in text. */
export function readFlow(lines: string[]): Graph {
  const graph = new Graph()
  graph.turn('LR')
  lines.forEach((line, row) => {
    const labels = line.split(/--?>|→/).map((label) => label.trim())
    if (labels.length < 2 || labels.some((label) => !label || label.endsWith('<'))) throw unread(line)
    labels.forEach((label, index) => {
      const {id} = Object.assign(graph.vertex(`${row} ${index}`, 'round'), {label})
      if (index > 0) graph.link({from: `${row} ${index - 1}`, to: id, label: '', line: 'solid', head: 'arrow'})
    })
  })
  return graph.finish()
}
