import {type Chart, linesOf, seriesOf} from '../chart/read.js'
import {readClasses} from './classes.js'
import {readEntities} from './entities.js'
import {readFlowchart} from './flowchart.js'
import type {Graph} from './graph.js'
import {readSequence, type Sequence} from './sequence.js'
import {readStates} from './state.js'
import {labelOf, readLine} from './statements.js'

const MAX_LINE = 500

/** A mermaid source, all of it or not at all. */
export function readMermaid(source: string): {title: string; figure: Graph | Sequence | Chart} {
  const all = linesOf(source)
    .filter((line) => !line.startsWith('%%'))
    .map((line) => line.replace(/\s+/g, ' '))
  if (all.some(({length}) => length > MAX_LINE)) throw new Error(`a line has over ${MAX_LINE} characters`)
  const front = all[0] === '---' ? all.splice(0, all.indexOf('---', 1) + 1) : []
  const [opener = '', ...lines] = all
  const titled = /^(?:sequenceDiagram|pie)/.test(opener) ? lines.findIndex((line) => /^title[: ]/.test(line)) : -1
  const heading = titled < 0 ? front.find((line) => line.startsWith('title:')) : lines.splice(titled, 1)[0]
  const title = labelOf(heading?.replace(/^title:?/, '') ?? '')

  const flow = /^(?:flowchart|graph)(?: (TB|TD|BT|LR|RL))? ?(?:;(.*))?$/i.exec(opener)
  if (flow) return {title, figure: readFlowchart(flow[2] ? [flow[2].trim(), ...lines] : lines, flow[1] ?? '')}
  const pie = /^pie(?: showData)?(?: title (.+))?$/.exec(opener)
  if (pie) return {title, figure: readPie(lines, pie[1] ?? title)}
  const read = READERS.get(opener.replace(/-v2$/, ''))
  if (!read) throw new Error(`"${opener.slice(0, 40)}" is not a kind that can be drawn`)
  return {title, figure: read(lines)}
}

const READERS = new Map<string, (lines: string[]) => Graph | Sequence>(
  Object.entries({
    sequenceDiagram: readSequence,
    stateDiagram: readStates,
    classDiagram: readClasses,
    erDiagram: readEntities
  })
)

function readPie(lines: string[], title: string): Chart {
  const rows: [label: string, value: string][] = []
  for (const line of lines)
    readLine(line, [[/^("[^"]*") ?: ?([\d.]+)$/, (label, value) => rows.push([labelOf(label), value])]])
  const series = seriesOf([''], [rows.map(([, value]) => value)], false)
  return {kind: 'pie', title, axis: '', labels: rows.map(([label]) => label), series}
}
