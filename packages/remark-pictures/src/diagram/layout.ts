import {MARGIN, WIDTH} from '../look.js'
import type {Size} from '../painter.js'
import {type Label, NO_LABEL, type Point} from '../scene.js'
import type {Edge} from './graph.js'
import type {Grid} from './grid.js'
import {gapsOf, heightOf, middleOf, type Row, stagger} from './rows.js'
import {type Box, reachOf} from './shapes.js'
import {LOOP, PAD, type Sketch, type Stop, sketchOf, sumOf, type Texts, turned} from './sketch.js'
import {pack, spread, type Tie} from './spread.js'

export interface Layout extends Size {
  boxes: Map<string, Box>
  routes: Map<Edge, Point[]>
  /** The middle of each text that is not in a node. */
  captions: (Point & {label: Label; edge?: Edge})[]
}

/** An edge's way from one row to the next. */
type Step = [from: Stop, to: Stop]
/** The room below each row in which lines bend. */
type Bends = Map<Row, [top: number, bottom: number]>

/** The cells at the sides have padding of their own. */
const SIDE = MARGIN - PAD
const CURVE_STEPS = 16

/**
 * Where each node, frame, edge and label goes, if all fit in `widest`. Lines run straight through rows and bend only
 * between them, so none can cross a node.
 */
export function layOut(
  grid: Grid,
  texts: Texts,
  {direction, widest, staggers}: {direction: string; widest: number; staggers: boolean}
): Layout | undefined {
  const isAcross = /^[LR]/.test(direction)
  const sketch = sketchOf(grid, texts, isAcross)
  const {rows, lines} = sketch
  const steps = lines.flatMap(({stops}) => stops.slice(1).map((to, at): Step => [stops[at] as Stop, to]))

  const room = widest - 2 * SIDE
  if (staggers) stagger(rows, room)
  const gaps = gapsOf(rows)
  const least = pack(gaps)
  if (!isAcross && least > room) return
  // Some slack lets more lines be straight.
  spread(
    gaps,
    pullsOf(sketch, steps),
    isAcross ? least * 1.2 : Math.min(Math.max(least * 1.08, WIDTH - 2 * SIDE), room)
  )
  const cells = rows.flatMap((row) => row.cells)
  const start = Math.min(...cells.map(({slot, left}) => slot.x - left)) - SIDE
  const width = Math.floor(Math.max(...cells.map(({slot, right}) => slot.x + right)) + SIDE - start)

  const bends = stackRows(sketch, steps, isAcross)
  const height = (rows.at(-1) as Row).bottom + MARGIN
  if (isAcross && height > widest) return
  const turn = ({x, y}: Point): Point => {
    const along = /^[BR]/.test(direction) ? height - y : y
    return isAcross ? {x: along, y: x - start} : {x: x - start, y: along}
  }
  const {boxes, routes, captions} = trace(sketch, bends, isAcross)
  return {
    ...turned({width, height}, isAcross),
    boxes: new Map([...boxes].map(([id, box]) => [id, {...turn(box), ...turned(box, isAcross)}])),
    routes: new Map([...routes].map(([edge, points]) => [edge, points.map(turn)])),
    captions: captions.filter(({label}) => label.text).map((caption) => ({...caption, ...turn(caption)}))
  }
}

const xOf = ({slot, offset}: Stop): number => slot.x + offset

/** Frames want to be narrow, and lines to be straight, though less so where they fan out and must bend anyway. */
function pullsOf({frames}: Sketch, steps: Step[]): Tie[] {
  const bent = steps.filter(([from, to]) => from.slot !== to.slot)
  return [
    ...[...frames.values()].map(({left, right}): Tie => [left, right, 0, 0.1]),
    ...bent.map(([from, to]): Tie => {
      const fan = bent.filter(([upper, lower]) => upper.slot === from.slot || lower.slot === to.slot)
      return [from.slot, to.slot, from.offset - to.offset, 1 / fan.length ** 2]
    })
  ]
}

/** Give each row its top and bottom. Lines get more room the further they move aside, and where they cross. */
function stackRows({rows, frames}: Sketch, steps: Step[], isAcross: boolean): Bends {
  const bends: Bends = new Map()
  let y = MARGIN
  for (const row of rows) {
    for (const {label, first, last} of frames.values())
      if (isAcross && last === row) y = Math.max(y, first.top + label.width + 2 * PAD)
    row.top = y
    row.bottom = y + heightOf(row)
    const below = steps.filter(([from]) => from.row === row)
    const straight = (end: 0 | 1) => Math.max(8, ...below.map((step) => step[end].end?.length ?? 0))
    const shift = Math.max(0, ...below.map(([from, to]) => Math.abs(xOf(from) - xOf(to))))
    const cross = below.some(([a, b]) => below.some(([c, d]) => xOf(a) < xOf(c) && xOf(b) > xOf(d)))
    const room = cross ? Math.min(40 + shift / 2.5, 180) : Math.min(16 + shift / 4, isAcross ? 70 : 130)
    const top = row.bottom + straight(0)
    bends.set(row, [top, top + room])
    y = top + room + straight(1)
  }
  return bends
}

/** The shapes of a sketch whose slots and rows have their places. */
function trace({nodes, frames, lines}: Sketch, bends: Bends, isAcross: boolean): Omit<Layout, keyof Size> {
  const [boxes, routes, captions]: [Layout['boxes'], Layout['routes'], Layout['captions']] = [new Map(), new Map(), []]
  for (const [id, {label, first, last, left, right}] of frames) {
    const [width, height] = [right.x - left.x, last.bottom - first.top]
    boxes.set(id, {x: left.x + width / 2, y: first.top + height / 2, width, height})
    const inset = turned({width: label.width + 2 * PAD, height: label.height + PAD}, isAcross)
    captions.push({label, x: left.x + inset.width / 2, y: first.top + inset.height / 2})
  }

  for (const [id, {figure, row, cell, width, height, loops}] of nodes) {
    const [x, middle] = [cell.slot.x, middleOf(row, cell)]
    boxes.set(id, {x, y: middle, width, height})
    const far = x + width / 2 + LOOP
    const rim = (y: number) => ({x: x + (width / 2) * reachOf(figure, (2 * (y - middle)) / height), y})
    let top = middle - sumOf(loops.map(({length}) => length)) / 2
    for (const {edge, label, length} of loops) {
      const y = top + length / 2
      const bend = [-15, -7, 7, 15].map((down) => ({x: far + 7 - Math.abs(down), y: y + down}))
      routes.set(edge, [rim(y - 15), ...bend, rim(y + 15)])
      captions.push({label, edge, x: far + PAD + turned(label, isAcross).width / 2, y})
      top += length
    }
  }

  for (const {edge, upper, stops, caption} of lines) {
    if (caption)
      captions.push({label: caption.label, edge, x: caption.cell.slot.x, y: middleOf(caption.row, caption.cell)})
    /** `side` is 1 for an end that is below its node or frame, and -1 for one above. */
    const endOf = (stop: Stop, side: number): Point => {
      const {id = '', label = NO_LABEL} = stop.end ?? {}
      const [box, figure] = [boxes.get(id) as Box, nodes.get(id)?.figure]
      const y = box.y + ((side * box.height) / 2) * (figure ? reachOf(figure, (2 * stop.offset) / box.width) : 1)
      const {width, height} = turned(label, isAcross)
      captions.push({label, edge, x: xOf(stop) + 14 + width / 2, y: y + (side * (height + 4)) / 2})
      return {x: xOf(stop), y}
    }
    const curves = stops.slice(1).flatMap((to, at) => {
      const from = stops[at] as Stop
      const [top = 0, bottom = 0] = bends.get(from.row) ?? []
      return curve({x: xOf(from), y: top}, {x: xOf(to), y: bottom})
    })
    const points = [endOf(stops[0] as Stop, 1), ...curves, endOf(stops.at(-1) as Stop, -1)]
    routes.set(edge, upper === edge.from ? points : points.reverse())
  }
  return {boxes, routes, captions}
}

/** An S that leaves and arrives straight down. */
function curve(from: Point, to: Point): Point[] {
  const steps = from.x === to.x ? 1 : CURVE_STEPS
  return Array.from({length: steps + 1}, (_, step) => {
    const t = step / steps
    const [across, down] = [t * t * (3 - 2 * t), t * (1.5 - 1.5 * t + t * t)]
    return {x: from.x + (to.x - from.x) * across, y: from.y + (to.y - from.y) * down}
  })
}
