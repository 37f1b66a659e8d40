import {once} from 'node:events'
import {createRequire} from 'node:module'
import {Worker} from 'node:worker_threads'
import * as dagre from '@dagrejs/dagre'
import type {Size} from '../painter.js'
import type {Point} from '../scene.js'

/** A graph as plain data, which can go to another thread. Nodes are referred to by their place in the list. */
export interface Plan {
  options: dagre.GraphLabel
  nodes: {size?: Size; parent?: number}[]
  /** An edge that is not laid out keeps its place in the list. */
  edges: ({from: number; to: number; label: Size} | undefined)[]
}

export interface Placed extends Size {
  nodes: (Point & Size)[]
  edges: ({points: Point[]; x?: number; y?: number} | undefined)[]
}

/** Dagre takes a few tens of milliseconds up to here, and near a second for 60 long edges. */
const QUICK_EDGES = 20

/** A large graph is laid out in another thread, so that a bot keeps answering. */
export async function place(plan: Plan): Promise<Placed> {
  if (plan.edges.length <= QUICK_EDGES) return arrange(dagre, plan)
  const script = `
    const {parentPort, workerData} = require('node:worker_threads')
    parentPort.postMessage((${arrange})(require(workerData.path), workerData.plan))`
  const workerData = {path: createRequire(import.meta.url).resolve('@dagrejs/dagre'), plan}
  const [placed] = await once(new Worker(script, {eval: true, execArgv: [], workerData}), 'message')
  return placed
}

/** The worker runs its source, so it uses nothing but its arguments. */
function arrange({Graph, layout}: Pick<typeof dagre, 'Graph' | 'layout'>, {options, nodes, edges}: Plan): Placed {
  const graph = new Graph({multigraph: true, compound: nodes.some(({parent}) => parent !== undefined)})
  graph.setGraph({...options})
  for (const [at, {size}] of nodes.entries()) graph.setNode(`v${at}`, {...size})
  for (const [at, {parent}] of nodes.entries()) if (parent !== undefined) graph.setParent(`v${at}`, `v${parent}`)
  const keys = edges.map((edge, at) => edge && {v: `v${edge.from}`, w: `v${edge.to}`, name: `e${at}`})
  for (const [at, key] of keys.entries()) if (key) graph.setEdge(key, {...edges[at]?.label, labelpos: 'c'})
  layout(graph)
  const {width = 0, height = 0} = graph.graph()
  return {
    width,
    height,
    nodes: nodes.map((_, at) => graph.node(`v${at}`)),
    edges: keys.map((key) => key && graph.edge(key))
  }
}
