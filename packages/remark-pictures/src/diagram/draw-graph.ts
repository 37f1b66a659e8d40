import {setImmediate} from 'node:timers/promises'
import {tooLarge, widestFor} from '../legible.js'
import {MARGIN, MAX_HEIGHT, MUTED, PAPER, RULE, STRIPE, TYPE, WIDTH} from '../look.js'
import type {Painter, Style} from '../painter.js'
import {type Label, labelsOf, NO_LABEL, type Point, Scene} from '../scene.js'
import {flawOf} from './flaws.js'
import type {Edge, Graph, Vertex} from './graph.js'
import {type Grid, gridOf} from './grid.js'
import {type Layout, layOut} from './layout.js'
import {type Box, drawFigure} from './shapes.js'
import type {Texts} from './sketch.js'
import {breakable} from './statements.js'
import {drawTip} from './tips.js'

/** All of a graph's type has one size, since the smallest decides how wide it may be. */
const WIDEST = widestFor(TYPE)

/** Ways to fit a phone, from the roomiest. `wrap` is the width of a node's text, and long names may be `broken`. */
const WAYS = [
  {wrap: 480, widest: WIDTH},
  {wrap: 290, turns: true},
  {wrap: 200, turns: true},
  {wrap: 200, turns: true, broken: true},
  {wrap: 200, staggers: true},
  {wrap: 130, staggers: true, broken: true}
]

export async function drawGraph(graph: Graph, title: Label, painter: Painter): Promise<Uint8Array> {
  const top = title.height && title.height + MARGIN / 2
  const {layout, texts} = await fit(graph, painter, MAX_HEIGHT - top)
  const width = Math.max(layout.width, title.width + 2 * MARGIN)
  if (width > WIDEST) throw tooLarge()
  const moved = <Thing extends Point>(thing: Thing): Thing => ({
    ...thing,
    x: thing.x + (width - layout.width) / 2,
    y: thing.y + top
  })

  const scene = new Scene()
  const placed = [...texts.figures].map(([id, figure]) => ({id, figure, box: moved(layout.boxes.get(id) as Box)}))
  for (const {id, figure, box} of placed.toSorted((a, b) => b.box.width - a.box.width))
    if (graph.isFrame(id)) drawFrame(scene, figure.vertex, box)
  for (const [edge, points] of layout.routes) drawEdge(scene, edge, points.map(moved))
  for (const {id, figure, box} of placed) if (!graph.isFrame(id)) drawFigure(scene, figure, box)
  for (const caption of layout.captions)
    scene.write(caption.label, moved(caption), 0.5, 0.5, caption.edge && {backgroundColor: PAPER, borderRadius: 6})
  scene.write(title, {x: width / 2, y: MARGIN}, 0.5, 0)
  return scene.png(painter, {width, height: layout.height + top}, WIDTH)
}

/** The first layout that fits and has no flaw. A direction is no part of what a graph says, so it may be turned. */
async function fit(graph: Graph, painter: Painter, tallest: number): Promise<{layout: Layout; texts: Texts}> {
  const [down, across] = /^[LR]/.test(graph.direction) ? ['TB', graph.direction] : [graph.direction, 'LR']
  const grids = new Map<boolean, Grid>()
  let flaw: string | undefined
  for (const {wrap, widest = WIDEST, turns = false, staggers = false, broken = false} of WAYS) {
    const texts = await measure(graph, painter, wrap, broken)
    const directions = turns ? new Set([graph.direction, down, across]) : [staggers ? down : graph.direction]
    for (const direction of directions)
      for (const stacked of direction === down && widest === WIDEST ? [false, true] : [false]) {
        await setImmediate()
        const grid = grids.get(stacked) ?? (await gridOf(graph, stacked))
        grids.set(stacked, grid)
        const layout = layOut(grid, texts, {direction, widest, staggers})
        if (!layout || layout.height > tallest) continue
        flaw = flawOf(graph, layout, direction)
        if (!flaw) return {layout, texts}
      }
  }
  throw flaw ? new Error(flaw) : tooLarge()
}

async function measure(graph: Graph, painter: Painter, wrap: number, broken: boolean): Promise<Texts> {
  const measured = (texts: string[], style: Style, share: number) =>
    labelsOf(painter, broken ? texts.map(breakable) : texts, style, wrap * share)
  const figures = [...graph.vertices.values()].map(async (vertex) => {
    const {id, shape, sections} = vertex
    const [label = NO_LABEL] = await (graph.isFrame(id)
      ? measured([vertex.label], {fontWeight: 700, color: MUTED}, 1.5)
      : measured(
          [vertex.label],
          {textAlign: 'center', fontWeight: sections ? 700 : 400},
          /diamond|circle/.test(shape) ? Math.min(210 / wrap, 0.9) : 1
        ))
    const texts = sections?.map((lines) => lines.join('\n')).filter(Boolean) ?? []
    return [id, {vertex, label, sections: await measured(texts, {}, 2.2)}] as const
  })
  const texts = graph.edges.flatMap(({label, ends = ['', '']}) => [label, ...ends])
  const labels = await measured(texts, {textAlign: 'center', lineHeight: 1.15}, 0.85)
  return {
    figures: new Map(await Promise.all(figures)),
    labels: new Map(graph.edges.map((edge, at) => [edge, labels.slice(3 * at, 3 * at + 3)]))
  }
}

function drawFrame(scene: Scene, {paint}: Vertex, {x, y, width, height}: Box): void {
  const frame = {x: x - width / 2, y: y - height / 2, width, height, rx: 10}
  scene.shape('rect', {...frame, fill: STRIPE, stroke: paint?.stroke ?? RULE, 'stroke-width': 3})
  if (paint?.fill) scene.shape('rect', {...frame, fill: paint.fill, 'fill-opacity': 0.15})
}

function drawEdge(scene: Scene, {line, head, tail, color = MUTED}: Edge, points: Point[]): void {
  const [first, second, before, last] = [points[0], points[1], points.at(-2), points.at(-1)]
  if (line === 'none' || !first || !second || !before || !last) return
  scene.line(points, color, line === 'thick' ? 6 : 3, line === 'dashed' ? '9 7' : undefined)
  drawTip(scene, tail, second, first, color)
  drawTip(scene, head, before, last, color)
}
