import type {Nodes} from 'mdast'

export type Point = NonNullable<Nodes['position']>['start']

export function movePositions(node: Nodes, move: (point: Point) => Point): undefined {
  if (node.position) node.position = {start: move(node.position.start), end: move(node.position.end)}
  if ('children' in node) for (const child of node.children) movePositions(child, move)
}
