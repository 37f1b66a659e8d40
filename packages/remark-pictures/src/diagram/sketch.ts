import type {Size} from '../painter.js'
import {type Label, NO_LABEL} from '../scene.js'
import type {Edge} from './graph.js'
import type {Grid, Path} from './grid.js'
import type {Cell, Row} from './rows.js'
import {type Figure, sizeOf} from './shapes.js'
import type {Slot} from './spread.js'
import {lengthOf} from './tips.js'

/** A graph's text, measured. An edge has its label, and then those at its tail and at its head. */
export interface Texts {
  figures: Map<string, Figure>
  labels: Map<Edge, Label[]>
}

/** Where an edge passes a row, or ends in it. */
export interface Stop {
  row: Row
  slot: Slot
  offset: number
  /** Of an end: what it is on, the straight line that it needs, and its multiplicity. */
  end?: {id: string; length: number; label: Label}
}

export interface Node extends Size {
  figure: Figure
  row: Row
  cell: Cell
  /** They lie to its right, one below another. */
  loops: {edge: Edge; label: Label; length: number}[]
}

export interface Line extends Path {
  stops: Stop[]
  caption?: {label: Label; row: Row; cell: Cell}
}

/** A graph from the top down, in which every node, text, frame and line has room of its own in each row that it is in. */
export interface Sketch {
  rows: Row[]
  nodes: Map<string, Node>
  frames: Map<string, {label: Label; first: Row; last: Row; left: Slot; right: Slot}>
  lines: Line[]
}

export const PAD = 12
export const LOOP = 44
/** How far apart the ends of edges lie on a node. */
const PITCH = {bare: 14, tipped: 28, most: 56}

/** A size in a sketch is one in the picture, turned if the graph runs across. */
export const turned = ({width, height}: Size, isAcross: boolean): Size =>
  isAcross ? {width: height, height: width} : {width, height}

export function sketchOf({nodes: points, frames: boxes, paths, loops}: Grid, texts: Texts, isAcross: boolean): Sketch {
  const figureOf = (id: string) => texts.figures.get(id) as Figure
  const labelOf = (edge: Edge, at = 0) => texts.labels.get(edge)?.[at] ?? NO_LABEL
  const byY = new Map<number, Row>()
  const rowAt = (y: number): Row => byY.get(y) ?? (byY.set(y, {cells: [], top: 0, bottom: 0}).get(y) as Row)

  const nodes: Sketch['nodes'] = new Map()
  for (const [id, {x, y}] of points) {
    const own = loops
      .filter(({from}) => from === id)
      .map((edge) => ({
        edge,
        label: labelOf(edge),
        length: Math.max(turned(labelOf(edge), isAcross).height, LOOP) + PAD
      }))
    const [figure, row] = [figureOf(id), rowAt(y)]
    nodes.set(id, {...turned(sizeOf(figure), isAcross), figure, row, cell: add(row, slotAt(x)), loops: own})
  }
  const frames: Sketch['frames'] = new Map()
  for (const [id, {x, y, width, height}] of boxes) {
    const [first, last] = [rowAt(y - height / 2), rowAt(y + height / 2)]
    frames.set(id, {label: figureOf(id).label, first, last, left: slotAt(x - width / 2), right: slotAt(x + width / 2)})
  }
  // A label goes in a row without a node or the end of a frame. Rows that then hold only lines are left out.
  const taken = new Set(byY.keys())
  const labelRows = paths.map(({edge, points}) => {
    const free = labelOf(edge).text ? points.filter(({y}) => !taken.has(y)) : []
    const middle = free[(free.length - 1) >> 1]
    return middle && rowAt(middle.y)
  })
  const rows = [...byY].sort(([a], [b]) => a - b).map(([, row]) => row)

  for (const {label, first, last, left, right} of frames.values()) {
    for (const row of rows.slice(rows.indexOf(first), rows.indexOf(last) + 1)) {
      Object.assign(add(row, left), {left: PAD / 2, right: PAD / 2 + (isAcross ? label.height : 0)})
      Object.assign(add(row, right), {left: PAD / 2, right: PAD / 2})
    }
    if (!isAcross) add(first, slotAt(left.order + 0.1), {width: label.width, height: label.height + PAD / 2})
  }

  const lines = paths.map((path, index): Line => {
    const {edge, upper, lower, points} = path
    const line: Line = {...path, stops: []}
    for (const {x, y} of points.filter((point) => byY.has(point.y))) {
      // Parallel edges share their points, and are told apart by their number.
      const order = x + index / 1000
      const before = line.stops.at(-1)?.slot
      const [row, slot] = [rowAt(y), before?.order === order ? before : slotAt(order)]
      const label = row === labelRows[index] ? labelOf(edge) : NO_LABEL
      const cell = add(row, slot, turned(label, isAcross))
      if (label.text) line.caption = {label, row, cell: Object.assign(cell, {stem: PAD})}
      line.stops.push({row, slot, offset: 0})
    }
    for (const id of [upper, lower]) {
      const node = nodes.get(id)
      if (node) line.stops[id === upper ? 'unshift' : 'push']({row: node.row, slot: node.cell.slot, offset: 0})
      const label = labelOf(edge, id === edge.from ? 1 : 2)
      const length = Math.max(lengthOf(id === edge.from ? edge.tail : edge.head), turned(label, isAcross).height)
      Object.assign(line.stops.at(id === upper ? 0 : -1) as Stop, {end: {id, length, label}})
    }
    return line
  })

  for (const node of nodes.values()) {
    const stem = Math.max(...[0, -1].map((end) => givePorts(node, lines, end, isAcross)))
    const beside = Math.max(0, ...node.loops.map(({label}) => LOOP + PAD + turned(label, isAcross).width))
    node.height = Math.max(node.height, sumOf(node.loops.map(({length}) => length)))
    Object.assign(node.cell, {
      left: node.width / 2 + PAD,
      right: node.width / 2 + PAD + beside,
      height: node.height,
      stem
    })
  }
  return {rows, nodes, frames, lines}
}

/**
 * Space out the lines whose stop number `end` is on a node, in the order of where they lead, and widen the node if they
 * need it. Gives half the width that they take.
 */
function givePorts(node: Node, lines: Line[], end: number, isAcross: boolean): number {
  const {id, shape} = node.figure.vertex
  const orderOf = ({stops}: Line) => stops.at(end === 0 ? 1 : -2)?.slot.order ?? 0
  const own = lines.filter(({stops}) => stops.at(end)?.end?.id === id).sort((a, b) => orderOf(a) - orderOf(b))
  const ports = own.map(({stops}) => stops.at(end) as Stop)
  if (shape === 'start' || shape === 'end' || ports.length === 0) return PAD
  const least = ports.some((port) => port.end?.length) ? PITCH.tipped : PITCH.bare
  const pitch = Math.min(Math.max((node.width * 0.7) / ports.length, least), PITCH.most)
  const rooms = ports.map((port) => pitch + turned(port.end?.label ?? NO_LABEL, isAcross).width)
  const first = ports.length > 1 ? (pitch - sumOf(rooms)) / 2 : 0
  for (const [index, port] of ports.entries()) port.offset = first + sumOf(rooms.slice(0, index))
  const half = first + sumOf(rooms) - pitch + PAD
  node.width = Math.max(node.width, 2 * half + PAD)
  return half
}

function add(row: Row, slot: Slot, {width, height}: Size = NO_LABEL): Cell {
  const cell = {slot, left: width / 2 + PAD, right: width / 2 + PAD, height}
  row.cells.push(cell)
  return cell
}

const slotAt = (order: number): Slot => ({order, x: 0})
export const sumOf = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0)
