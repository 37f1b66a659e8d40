import {createColors} from './colors.js'
import {Graph} from './graph.js'
import {DIRECTION, form, ID, labelOf, type Rule, readLine} from './statements.js'

const STATE = String.raw`(\[\*\]|${ID})`

export function readStates(lines: string[]): Graph {
  const graph = new Graph()
  const colors = createColors(graph)
  const state = (id: string) => graph.vertex(id, 'round')
  /** Each composite state has a start and an end of its own. */
  const point = (id: string, shape: 'start' | 'end') =>
    id === '[*]' ? Object.assign(graph.vertex(`${shape} ${graph.open.join()}`, shape), {label: ''}).id : state(id).id
  const describe = (id: string, text: string) => {
    state(id).label += `\n${labelOf(text)}`
  }
  let note: {id: string; lines: string[]} | undefined

  const rules: Rule[] = [
    [DIRECTION, (to) => graph.turn(to)],
    [
      form`${STATE} ?--> ?${STATE}(?: ?:(?!::)(.*))?`,
      (from, to, label) =>
        graph.link({
          from: point(from, 'start'),
          to: point(to, 'end'),
          label: labelOf(label),
          line: 'solid',
          head: 'arrow'
        })
    ],
    [
      form`state (?:("[^"]*") as )?(${ID}) ?(\{)?`,
      (label, id, opens) => {
        if (label) state(id).label = labelOf(label)
        return opens ? graph.group(id) : state(id)
      }
    ],
    [
      form`state (${ID}) ?<<(choice|fork|join)>>`,
      (id, kind) => Object.assign(state(id), {label: '', shape: kind === 'choice' ? 'diamond' : 'bar'})
    ],
    [/^\}$/, () => graph.close()],
    [form`note (?:left|right) of (${ID}) ?:(.+)`, (id, text) => graph.note(id, labelOf(text))],
    [form`note (?:left|right) of (${ID})`, (id) => (note = {id, lines: []})],
    ...colors.rules,
    [form`(${ID}) ?:(?!::)(.+)`, describe],
    [form`(${ID})`, state]
  ]
  for (const line of lines) {
    if (!note) readLine(line, rules)
    else if (line !== 'end note') note.lines.push(line)
    else {
      graph.note(note.id, labelOf(note.lines.join('\n')))
      note = undefined
    }
  }
  if (note) throw new Error('a note is never closed')
  colors.apply()
  return graph.finish()
}
