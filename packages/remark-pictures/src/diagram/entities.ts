import {Graph, type Tip, type Vertex} from './graph.js'
import {DIRECTION, form, ID, labelOf, type Rule, readLine} from './statements.js'

const ENTITY = `("[^"]+"|${ID})`
const TIPS: Record<string, Tip> = {
  '||': 'one',
  '|o': 'zeroOrOne',
  'o|': 'zeroOrOne',
  '}|': 'oneOrMore',
  '|{': 'oneOrMore',
  '}o': 'zeroOrMore',
  'o{': 'zeroOrMore'
}

export function readEntities(lines: string[]): Graph {
  const graph = new Graph()
  let body: Vertex | undefined
  const entity = (name: string): Vertex => {
    const vertex = graph.vertex(labelOf(name))
    vertex.sections ??= [[]]
    return vertex
  }
  const rules: Rule[] = [
    [DIRECTION, (to) => graph.turn(to)],
    [
      form`${ENTITY} ?([|}][|o])(--|\.\.)([|o][|{]) ?${ENTITY} ?:(.*)`,
      (from, tail, stroke, head, to, label) =>
        graph.link({
          from: entity(from).id,
          to: entity(to).id,
          label: labelOf(label),
          line: stroke === '..' ? 'dashed' : 'solid',
          tail: TIPS[tail],
          head: TIPS[head]
        })
    ],
    [
      form`${ENTITY}(?:\[(.+)\])? ?(\{)? ?(\})?`,
      (name, alias, opens, closes) => {
        const vertex = entity(name)
        if (alias) vertex.label = labelOf(alias)
        if (opens && !closes) body = vertex
      }
    ]
  ]
  const inBody: Rule[] = [
    [/^\}$/, () => (body = undefined)],
    [
      /^([^\s{}]+ [^\s{}]+(?: [PFU]K(?:, ?[PFU]K)*)?(?: "[^"]*")?)$/,
      (attribute) => body?.sections?.[0]?.push(attribute)
    ]
  ]
  for (const line of lines) readLine(line, body ? inBody : rules)
  if (body) throw new Error('an entity is never closed')
  return graph.finish()
}
