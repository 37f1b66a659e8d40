import {MARGIN} from '../look.js'
import type {Size} from '../painter.js'
import type {Label, Point} from '../scene.js'
import {place} from './dagre.js'
import type {Graph} from './graph.js'
import {type Box, type Figure, rimOf, sizeOf} from './shapes.js'

export interface Route {
  points: Point[]
  label: Point
}

export interface Layout extends Size {
  boxes: Map<string, Box>
  routes: Route[]
}

const LOOP = 44

/** Where each figure, group, edge and edge's label goes. */
export async function layOut(
  graph: Graph,
  figures: Figure[],
  labels: Label[],
  rankdir: string,
  top: number
): Promise<Layout> {
  const {vertices, edges} = graph
  const within = (group: string, id: string | undefined, depth = 0): boolean => {
    if (depth > vertices.size) throw new Error('its groups contain each other')
    return id !== undefined && (id === group || within(group, vertices.get(id)?.parent, depth + 1))
  }
  const all = [...vertices.values()]
  const isFrame = (id: string) => all.some(({parent}) => parent === id)
  const membersOf = (id: string) => all.filter((vertex) => within(id, vertex.id) && !isFrame(vertex.id))
  const indexOf = (id: string | undefined) => figures.findIndex(({vertex}) => vertex.id === id)
  const hasGroups = all.some(({parent}) => parent !== undefined)
  const hasLongTips = edges.some(({ends, head}) => ends || head?.match(/one|more/i))
  const loopsOf = (id: string) => edges.flatMap(({from, to}, index) => (from === id && to === id ? index : []))
  // A loop and its label lie to the right of their figure, in room that the figure takes for them.
  const loopRoom = (id: string) => loopsOf(id).reduce((sum, at) => sum + LOOP + (labels[at]?.width ?? 0) + 8, 0)

  const ranksep = hasLongTips ? 100 : 56
  const result = await place({
    options: {
      rankdir: rankdir as 'TB',
      ranksep,
      nodesep: 32,
      edgesep: hasGroups ? 36 : 24,
      marginx: MARGIN,
      marginy: MARGIN
    },
    nodes: figures.map((figure) => {
      const {id, parent} = figure.vertex
      const {width, height} = sizeOf(figure)
      const tallest = Math.max(height, ...loopsOf(id).map((at) => labels[at]?.height ?? 0))
      return {
        size: isFrame(id) ? undefined : {width: width + 2 * loopRoom(id), height: tallest},
        parent: parent === undefined ? undefined : indexOf(parent)
      }
    }),
    // Dagre cannot end an edge at a group, so it ends at a member, and is cut at the frame.
    edges: edges.map(({from, to}, index) => {
      if (from === to && !isFrame(from)) return undefined
      if (within(from, to) || within(to, from)) throw new Error('an edge joins a group to itself or to its own member')
      const {width = 0, height = 0} = labels[index] ?? {}
      const label = {width: width && width + 12, height}
      return {from: indexOf(membersOf(from).at(-1)?.id), to: indexOf(membersOf(to)[0]?.id), label}
    })
  })

  const lowered = ({x, y}: Point): Point => ({x, y: y + top})
  const boxes = new Map(
    figures.map((figure): [string, Box] => {
      const {id} = figure.vertex
      const placed = result.nodes[indexOf(id)] as Box
      return [
        id,
        {...(isFrame(id) ? {width: placed.width, height: placed.height} : sizeOf(figure)), ...lowered(placed)}
      ]
    })
  )
  const cut = (id: string, points: Point[]): Point[] => {
    const box = boxes.get(id) as Box
    const outside = points.filter((point) => !holds(box, point))
    const [next] = outside
    if (!next) throw new Error('it could not be laid out')
    if (!isFrame(id)) return [rimOf(vertices.get(id)?.shape ?? 'box', box, next), ...outside]
    const clamp = (value: number, middle: number, size: number) =>
      Math.min(Math.max(value, middle - size / 2), middle + size / 2)
    return [{x: clamp(next.x, box.x, box.width), y: clamp(next.y, box.y, box.height)}, ...outside]
  }
  const routes = edges.map(({from, to}, index): Route => {
    const edge = result.edges[index]
    if (!edge) {
      const before = loopsOf(from).filter((at) => at < index)
      const shift = before.reduce((sum, at) => sum + LOOP + (labels[at]?.width ?? 0) + 8, 0)
      return loop(graph, from, boxes.get(from) as Box, shift, labels[index]?.width ?? 0)
    }
    const inner: Point[] = edge.points.slice(1, -1).map(lowered)
    const points = cut(to, cut(from, inner).reverse().slice(0, -1)).reverse()
    const start = cut(from, points)[0] as Point
    return {points: [start, ...points], label: edge.x === undefined ? start : lowered(edge as Point)}
  })
  return {width: result.width, height: result.height + top, boxes, routes}
}

const holds = (box: Box, {x, y}: Point): boolean =>
  Math.abs(x - box.x) <= box.width / 2 + 1 && Math.abs(y - box.y) <= box.height / 2 + 1

function loop({vertices}: Graph, id: string, box: Box, shift: number, labelWidth: number): Route {
  const x = box.x + box.width / 2 + LOOP + shift
  const [upper, lower] = [-22, 22].map((dy) => ({x, y: box.y + dy})) as [Point, Point]
  const rim = (towards: Point) => rimOf(vertices.get(id)?.shape ?? 'box', box, towards)
  return {points: [rim(upper), upper, lower, rim(lower)], label: {x: x + 8 + labelWidth / 2, y: box.y}}
}
