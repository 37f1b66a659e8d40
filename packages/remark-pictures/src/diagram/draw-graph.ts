import {setImmediate} from 'node:timers/promises'
import {MARGIN, MUTED, PAPER, RULE, SMALL_TYPE, STRIPE, WIDTH} from '../look.js'
import type {Painter} from '../painter.js'
import {type Label, labelsOf, NO_LABEL, type Point, Scene} from '../scene.js'
import type {Edge, Graph} from './graph.js'
import {layOut, type Route} from './layout.js'
import {type Box, drawFigure, type Figure} from './shapes.js'
import {drawTip} from './tips.js'

export async function drawGraph(graph: Graph, title: Label, painter: Painter): Promise<Uint8Array> {
  const figures = await measureFigures(graph, painter)
  const texts = graph.edges.map(({label}) => label)
  const counts = graph.edges.flatMap(({ends = ['', '']}) => ends)
  const labels = await labelsOf(painter, texts, {fontSize: SMALL_TYPE, textAlign: 'center'}, 220)
  const ends = await labelsOf(painter, counts, {fontSize: 24, color: MUTED})
  const top = title.height && title.height + MARGIN / 2

  let layout = await layOut(graph, figures, labels, graph.direction, top)
  // A phone is tall, and a direction is no part of what a graph says.
  if (layout.width > WIDTH * 1.1) {
    await setImmediate()
    const turned = await layOut(graph, figures, labels, /^[LR]/.test(graph.direction) ? 'TB' : 'LR', top)
    if (turned.width < layout.width * 0.85) layout = turned
  }

  const scene = new Scene()
  const frames = figures.filter(({vertex}) => figures.some((other) => other.vertex.parent === vertex.id))
  const boxOf = ({vertex}: Figure) => layout.boxes.get(vertex.id) as Box
  for (const frame of frames.toSorted((a, b) => boxOf(b).width - boxOf(a).width)) drawFrame(scene, frame, boxOf(frame))
  graph.edges.forEach((edge, index) => {
    const route = layout.routes[index] as Route
    drawEdge(scene, edge, route.points)
    scene.write(labels[index] ?? NO_LABEL, route.label, 0.5, 0.5, {backgroundColor: PAPER, borderRadius: 6})
    writeEnd(scene, ends[2 * index] ?? NO_LABEL, route.points)
    writeEnd(scene, ends[2 * index + 1] ?? NO_LABEL, route.points.toReversed())
  })
  for (const figure of figures) if (!frames.includes(figure)) drawFigure(scene, figure, boxOf(figure))
  const overhang = Math.max(
    0,
    ...frames.map((frame) => boxOf(frame).x - boxOf(frame).width / 2 + frame.label.width + MARGIN)
  )
  const width = Math.max(layout.width, title.width + 2 * MARGIN, overhang)
  scene.write(title, {x: width / 2, y: MARGIN}, 0.5, 0)
  return scene.png(painter, {width, height: layout.height}, WIDTH)
}

function measureFigures({vertices}: Graph, painter: Painter): Promise<Figure[]> {
  return Promise.all(
    [...vertices.values()].map(async (vertex) => {
      const {isGroup, shape, sections} = vertex
      const [label = NO_LABEL] = await (isGroup
        ? labelsOf(painter, [vertex.label.replaceAll('\n', ' ')], {
            fontSize: 24,
            lineHeight: 1.1,
            fontWeight: 700,
            color: MUTED
          })
        : labelsOf(
            painter,
            [vertex.label],
            {textAlign: 'center', fontWeight: sections ? 700 : 400, ...(shape === 'note' && {fontSize: SMALL_TYPE})},
            shape === 'diamond' || shape === 'circle' ? 190 : 290
          ))
      const texts = sections?.map((lines) => lines.join('\n')).filter(Boolean) ?? []
      return {vertex, label, sections: await labelsOf(painter, texts, {fontSize: SMALL_TYPE}, 520)}
    })
  )
}

function drawFrame(scene: Scene, {vertex, label}: Figure, {x, y, width, height}: Box): void {
  const frame = {x: x - width / 2, y: y - height / 2, width, height, rx: 10}
  scene.shape('rect', {...frame, fill: STRIPE, stroke: RULE, 'stroke-width': 3})
  if (vertex.color) scene.shape('rect', {...frame, fill: vertex.color, 'fill-opacity': 0.25})
  // The name sits on the frame, since dagre leaves no room for it inside.
  scene.write(label, {x: frame.x + 12, y: frame.y}, 0, 0.5, {backgroundColor: PAPER, borderRadius: 6})
}

function drawEdge(scene: Scene, {line, head, tail, color = MUTED}: Edge, points: Point[]): void {
  const [first, second, before, last] = [points[0], points[1], points.at(-2), points.at(-1)]
  if (line === 'none' || !first || !second || !before || !last) return
  // Corners are rounded, and the ends stay straight so that a tip lies along its line.
  const bends = points.slice(1, -1).map((corner, index) => {
    const [from, to] = [points[index], points[index + 2]].map((point) => towards(corner, point ?? corner, 28))
    return `L${from?.x} ${from?.y}Q${corner.x} ${corner.y} ${to?.x} ${to?.y}`
  })
  scene.shape('path', {
    d: `M${first.x} ${first.y}${bends.join('')}L${last.x} ${last.y}`,
    stroke: color,
    'stroke-width': line === 'thick' ? 6 : 3,
    'stroke-dasharray': line === 'dashed' ? '9 7' : undefined
  })
  drawTip(scene, tail, second, first, color)
  drawTip(scene, head, before, last, color)
}

/** The point that lies `distance` along the way, and at most a third of it. */
function towards(from: Point, to: Point, distance: number): Point {
  const share = Math.min(distance / Math.hypot(to.x - from.x, to.y - from.y), 1 / 3)
  return {x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share}
}

/** A multiplicity stands beside the start of a line, clear of its tip. */
function writeEnd(scene: Scene, label: Label, [start, next]: Point[]): void {
  if (!start || !next) return
  const length = Math.hypot(next.x - start.x, next.y - start.y)
  const [dx, dy] = [(next.x - start.x) / length, (next.y - start.y) / length]
  const at = {x: start.x + dx * 24, y: start.y + dy * 24}
  if (Math.abs(dy) < 0.3) scene.write(label, {x: start.x + dx * 8, y: at.y - 10}, dx < 0 ? 1 : 0, 1)
  else scene.write(label, {x: at.x + (dx > 0.3 ? -20 : 20), y: at.y}, dx > 0.3 ? 1 : 0)
}
