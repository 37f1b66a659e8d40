import type {Point} from '../scene.js'
import {type Plan, place} from './dagre.js'
import type {Edge, Graph} from './graph.js'
import type {Box} from './shapes.js'

/** An edge that is no loop, from its upper end to its lower. */
export interface Path {
  edge: Edge
  upper: string
  lower: string
  /** Where it passes each row between them. */
  points: Point[]
}

/** A graph from the top down, without sizes: what has the same `y` shares a row, in the order of `x`. */
export interface Grid {
  nodes: Map<string, Point>
  frames: Map<string, Box>
  paths: Path[]
  loops: Edge[]
}

/** An edge that only keeps one thing above another counts for little beside one that is drawn. */
const WEIGHT = {drawn: 20, hidden: 1}
const LOOSE_IN_A_ROW = 3

/** If `stacked`, groups lie one below another and nodes without edges fill short rows, which makes a graph narrow. */
export async function gridOf(graph: Graph, stacked: boolean): Promise<Grid> {
  const ids = [...graph.vertices.keys()]
  const sequence = inSequence(graph, undefined)
  if (sequence.length < ids.length) throw new Error('its groups contain each other')
  const loops = graph.edges.filter(({from, to}) => from === to && !graph.isFrame(from))
  const links = graph.edges.flatMap((edge) => {
    const {from, to} = edge
    if (loops.includes(edge)) return []
    if (graph.holds(from, to) || graph.holds(to, from))
      throw new Error('an edge joins a group to itself or to its own member')
    const [upper, lower] = sequence.indexOf(from) < sequence.indexOf(to) ? [from, to] : [to, from]
    return {edge, upper, lower}
  })
  const at = (id: string) => ids.indexOf(id)
  const nodesIn = (group: string) => sequence.filter((id) => graph.holds(group, id) && !graph.isFrame(id))
  const plan: Plan = {
    parents: [...graph.vertices.values()].map(({parent}) => (parent === undefined ? undefined : at(parent))),
    // Dagre cannot end an edge at a group, so it ends at a member, and is cut at the frame.
    edges: links.map(({upper, lower}) => ({
      from: at(nodesIn(upper).at(-1) as string),
      to: at(nodesIn(lower)[0] as string),
      weight: WEIGHT.drawn
    })),
    orders: graph.siblings().map(([first, second]) => [at(first), at(second)])
  }
  const hiddenNode = () => plan.parents.push(undefined) - 1
  const hide = (from: number, to: number) => plan.edges.push({from, to, weight: WEIGHT.hidden})
  const putAbove = (upper: string, lower: string) => {
    const joint = hiddenNode()
    const [above, below] = [upper, lower].map((group) => nodesIn(group).map(at)) as [number[], number[]]
    for (const id of above) if (!plan.edges.some(({from, to}) => from === id && above.includes(to))) hide(id, joint)
    for (const id of below) if (!plan.edges.some(({from, to}) => to === id && below.includes(from))) hide(joint, id)
  }
  for (const {upper, lower} of links) if (graph.isFrame(upper) || graph.isFrame(lower)) putAbove(upper, lower)
  for (const group of stacked ? [undefined, ...ids] : []) {
    const members = sequence.filter((id) => graph.vertices.get(id)?.parent === group)
    const frames = members.filter((id) => graph.isFrame(id))
    const loose = members.filter(
      (id) => !frames.includes(id) && !links.some((link) => [link.upper, link.lower].includes(id))
    )
    for (const [index, id] of frames.slice(1).entries()) putAbove(frames[index] as string, id)
    const inFullRows = loose.slice(0, Math.floor((loose.length - 1) / LOOSE_IN_A_ROW) * LOOSE_IN_A_ROW)
    for (const [index, id] of inFullRows.entries())
      hide(at(id), at((loose[index + LOOSE_IN_A_ROW] ?? loose.at(-1)) as string))
  }
  // Dagre keeps an order only among nodes that have an edge on both sides.
  for (const id of new Set(plan.orders.flat())) {
    if (graph.isFrame(ids[id] as string)) continue
    if (!plan.edges.some(({to}) => to === id)) hide(hiddenNode(), id)
    if (!plan.edges.some(({from}) => from === id)) hide(id, hiddenNode())
  }

  const placed = await place(plan)
  const places = new Map(ids.map((id, index) => [id, placed.nodes[index] as Box]))
  const paths = links.map((link, index) => {
    const [upper, lower] = [link.upper, link.lower].map((id) => places.get(id)) as [Box, Box]
    const isBetween = ({y}: Point) => y >= upper.y + upper.height / 2 && y <= lower.y - lower.height / 2
    return {...link, points: placed.edges[index]?.filter(isBetween) ?? []}
  })
  const only = (frames: boolean) => new Map([...places].filter(([id]) => graph.isFrame(id) === frames))
  return {nodes: only(false), frames: only(true), paths, loops}
}

/** What is in a group, each thing after those that point to it and otherwise as written. A cycle starts at its way in. */
function inSequence(graph: Graph, group: string | undefined): string[] {
  const members = graph.membersOf(group)
  const links = graph.edges
    .map(({from, to}) => [from, to].map((end) => members.find((id) => graph.holds(id, end))))
    .filter(([from, to]) => from !== undefined && to !== undefined && from !== to) as [string, string][]
  const rest = new Set(members)
  const sourcesOf = (id: string) => links.flatMap(([from, to]) => (to === id ? from : []))
  const leadingTo = (id: string) => {
    const found = new Set([id])
    for (const one of found) for (const source of sourcesOf(one)) if (rest.has(source)) found.add(source)
    return found
  }
  const sequence: string[] = []
  while (rest.size > 0) {
    const before = new Map([...rest].map((id) => [id, leadingTo(id)]))
    const free = [...rest].filter((id) => [...(before.get(id) ?? [])].every((other) => before.get(other)?.has(id)))
    const isEntered = (id: string) => before.get(id)?.size === 1 || sourcesOf(id).some((source) => !rest.has(source))
    const cycle = free.filter((id) => before.get(free[0] as string)?.has(id))
    const next = cycle.find(isEntered) ?? (cycle[0] as string)
    rest.delete(next)
    sequence.push(next, ...inSequence(graph, next))
  }
  return sequence
}
