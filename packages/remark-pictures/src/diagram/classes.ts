import {Graph, type Tip, type Vertex} from './graph.js'
import {DIRECTION, form, ID, labelOf, type Rule, readLine} from './statements.js'

const TIPS: Record<string, Tip> = {
  '<|': 'triangle',
  '|>': 'triangle',
  '*': 'solidDiamond',
  o: 'diamond',
  '<': 'open',
  '>': 'open'
}
const RELATION = String.raw`(<\||[*o<])?(--|\.\.)(\|>|[*>]|o(?= ))?`
const COUNT = '(?:"([^"]*)")?'

/** Mermaid writes `List<int>` as `List~int~`. A tilde that opens a member is its visibility. */
const generic = (text: string): string =>
  text.replace(/(?<=\w)~(?=\w)(.*)~/, (_, inner: string) => `<${generic(inner)}>`)

export function readClasses(lines: string[]): Graph {
  const graph = new Graph()
  let body: Vertex | undefined
  const named = (id: string): Vertex => {
    const vertex = graph.vertex(id)
    vertex.sections ??= [[], []]
    return vertex
  }
  const add = (vertex: Vertex, member: string) => {
    const [, annotation] = /^<<(.+)>>$/.exec(member) ?? []
    if (annotation) vertex.label = `«${annotation}»\n${vertex.label}`
    else vertex.sections?.[member.includes('(') ? 1 : 0]?.push(generic(member))
  }

  const rules: Rule[] = [
    [DIRECTION, (to) => graph.turn(to)],
    [
      form`class (${ID})(~[^{]+~)?(?:\[("[^"]*")\])? ?(\{)? ?(\})?`,
      (id, parameters, label, opens, closes) => {
        const vertex = named(id)
        if (label || parameters)
          vertex.label = vertex.label.replace(/.*$/, () => labelOf(label) || generic(id + parameters))
        if (opens && !closes) body = vertex
      }
    ],
    [
      form`(${ID}) ?${COUNT} ?${RELATION} ?${COUNT} ?(${ID})(?: ?:(.*))?`,
      (from, near, tail, stroke, head, far, to, label) =>
        graph.link({
          from: named(from).id,
          to: named(to).id,
          label: labelOf(label),
          line: stroke === '..' ? 'dashed' : 'solid',
          tail: TIPS[tail],
          head: TIPS[head],
          ends: [near, far]
        })
    ],
    [form`(<<.+>>) ?(${ID})`, (annotation, id) => add(named(id), annotation)],
    [form`note (?:for (${ID}) )?("[^"]*")`, (id, text) => graph.note(id && named(id).id, labelOf(text))],
    [form`namespace (${ID}) ?\{`, (id) => graph.group(id)],
    [/^\}$/, () => graph.close()],
    [form`(${ID}) ?:(?!::) ?(.+)`, (id, member) => add(named(id), member)]
  ]
  for (const line of lines) {
    if (!body) readLine(line, rules)
    else if (line === '}') body = undefined
    else add(body, line)
  }
  if (body) throw new Error('a class is never closed')
  return graph.finish()
}
