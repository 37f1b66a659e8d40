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
  paint?: Paint
}

/** The author's colours. */
export interface Paint {
  fill?: string
  stroke?: string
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

  membersOf(group: string | undefined): string[] {
    return [...this.vertices.values()].flatMap(({id, parent}) => (parent === group ? id : []))
  }

  /** A group without members is drawn as a node. */
  isFrame(id: string): boolean {
    return Boolean(this.vertices.get(id)?.isGroup) && this.membersOf(id).length > 0
  }

  /** Whether `id` is `group`, or lies in it at any depth. */
  holds(group: string, id: string | undefined, depth = 0): boolean {
    if (depth > this.vertices.size) throw new Error('its groups contain each other')
    return id !== undefined && (id === group || this.holds(group, this.vertices.get(id)?.parent, depth + 1))
  }

  /** Pairs whose order a reader relies on, as written: frames, and nodes of a group whose first edge has one source. */
  siblings(): [first: string, second: string][] {
    const all = [...this.vertices.values()].map(({id, parent}) => {
      const at = this.isFrame(id) ? -2 : this.edges.findIndex(({from, to}) => to === id && from !== id)
      return {id, at, family: JSON.stringify([parent, this.edges[at]?.from ?? at])}
    })
    all.sort((a, b) => a.at - b.at)
    return all.flatMap((first, index) =>
      all
        .slice(index + 1)
        .flatMap(({id, family}): [string, string][] => (family === first.family ? [[first.id, id]] : []))
    )
  }

  finish(): this {
    if (this.open.length > 0) throw new Error('a block is never closed')
    if (this.vertices.size === 0) throw new Error('it is empty')
    return this
  }
}
