export type Shape =
  | 'box'
  | 'round'
  | 'pill'
  | 'diamond'
  | 'hexagon'
  | 'circle'
  | 'cylinder'
  | 'slanted'
  | 'framed'
  | 'note'
  | 'start'
  | 'end'
  | 'bar'
export type Tip =
  | 'arrow'
  | 'open'
  | 'cross'
  | 'ring'
  | 'triangle'
  | 'diamond'
  | 'solidDiamond'
  | 'one'
  | 'zeroOrOne'
  | 'oneOrMore'
  | 'zeroOrMore'

export interface Vertex {
  id: string
  label: string
  shape: Shape
  /** A class's or an entity's lines, in compartments. */
  sections?: string[][]
  parent?: string
  /** It is a frame around the vertices whose parent it is. */
  isGroup?: boolean
  color?: string
}

export interface Edge {
  from: string
  to: string
  label: string
  line: 'solid' | 'dashed' | 'thick' | 'none'
  tail?: Tip
  head?: Tip
  /** Multiplicities, at the tail and at the head. */
  ends?: [string, string]
  color?: string
}

const MAX_VERTICES = 40
const MAX_EDGES = 60

/** What flowcharts and state, class and ER diagrams have in common. */
export class Graph {
  direction = 'TB'
  vertices = new Map<string, Vertex>()
  edges: Edge[] = []
  /** The groups that are being read, outermost first. */
  open: string[] = []

  /** The vertex of this id. It joins the first group that names it, or a group inside that one. */
  vertex(id: string, shape: Shape = 'box'): Vertex {
    const vertex = this.vertices.get(id) ?? {id, label: id, shape}
    const isFree = vertex.parent === undefined || this.open.includes(vertex.parent)
    if (isFree && !vertex.isGroup) vertex.parent = this.open.at(-1)
    if (this.vertices.set(id, vertex).size > MAX_VERTICES) throw new Error(`it has over ${MAX_VERTICES} nodes`)
    return vertex
  }

  link(edge: Edge): void {
    if (this.edges.push(edge) > MAX_EDGES) throw new Error(`it has over ${MAX_EDGES} edges`)
  }

  group(id: string): Vertex {
    const vertex = Object.assign(this.vertex(id), {isGroup: true, parent: this.open.at(-1)})
    this.open.push(id)
    return vertex
  }

  close(): void {
    if (!this.open.pop()) throw new Error('it closes a block that is not open')
  }

  /** A group's own direction is not followed: it changes the layout, and not the meaning. */
  turn(direction: string): void {
    if (this.open.length === 0) this.direction = direction.toUpperCase().replace('TD', 'TB')
  }

  note(id: string | undefined, label: string): void {
    const note = Object.assign(this.vertex(`note ${this.vertices.size}`, 'note'), {label})
    if (id) this.link({from: this.vertex(id, 'round').id, to: note.id, label: '', line: 'dashed'})
  }

  finish(): this {
    if (this.open.length > 0) throw new Error('a block is never closed')
    if (this.vertices.size === 0) throw new Error('it is empty')
    return this
  }
}
