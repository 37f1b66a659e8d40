import type {Point} from '../scene.js'
import type {Graph} from './graph.js'
import type {Layout} from './layout.js'
import type {Box} from './shapes.js'

/** How a layout would mislead its reader, if it would. */
export function flawOf(
  graph: Graph,
  {width, height, boxes, routes, captions}: Layout,
  direction: string
): string | undefined {
  const page = {x: width / 2, y: height / 2, width, height}
  const nodes = [...boxes].filter(([id]) => !graph.isFrame(id))
  const texts = captions.map(({label, ...caption}) => ({...label, ...caption}))
  const solids = [...nodes.map(([, box]) => box), ...texts]
  if (solids.some((box, at) => !contains(page, box) || solids.slice(0, at).some((other) => overlap(box, other))))
    return 'a text would be hidden'

  for (const [frame, outer] of boxes)
    for (const [id, box] of graph.isFrame(frame) ? boxes : [])
      if (graph.holds(frame, id) ? !contains(outer, box) : !graph.holds(id, frame) && overlap(outer, box))
        return 'a node would be in the wrong group'

  for (const [edge, points] of routes) {
    const pieces = points.slice(1).map((point, at) => around(points[at] as Point, point))
    const others = [
      ...nodes.flatMap(([id, box]) => (id === edge.from || id === edge.to ? [] : box)),
      ...texts.filter((text) => text.edge !== edge)
    ]
    if (!pieces.every((piece) => contains(page, piece))) return 'an edge would leave the picture'
    if (pieces.some((piece) => others.some((box) => overlap(box, piece)))) return 'an edge would pass behind a text'
    if (edge.label && !texts.some((text) => text.edge === edge)) return 'a label would have no room'
  }

  const [across, along, length] = /^[LR]/.test(direction)
    ? (['y', 'x', 'width'] as const)
    : (['x', 'y', 'height'] as const)
  for (const pair of graph.siblings()) {
    const [first, second] = pair.map((id) => boxes.get(id)) as [Box, Box]
    const areAbreast = Math.abs(first[along] - second[along]) < (first[length] + second[length]) / 2
    if (areAbreast && first[across] > second[across]) return 'its branches would be out of order'
  }
}

const around = (a: Point, b: Point): Box => ({
  x: (a.x + b.x) / 2,
  y: (a.y + b.y) / 2,
  width: Math.abs(a.x - b.x),
  height: Math.abs(a.y - b.y)
})

const overlap = (a: Box, b: Box): boolean =>
  2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height

const contains = (outer: Box, inner: Box): boolean =>
  2 * Math.abs(outer.x - inner.x) <= outer.width - inner.width &&
  2 * Math.abs(outer.y - inner.y) <= outer.height - inner.height
