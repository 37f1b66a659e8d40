import {once} from 'node:events'
import {createRequire} from 'node:module'
import {Worker} from 'node:worker_threads'
import * as dagre from '@dagrejs/dagre'
import type {Point} from '../scene.js'
import type {Box} from './shapes.js'

/** A graph as plain data, which can go to another thread. Nodes are referred to by their place in the list. */
export interface Plan {
  parents: (number | undefined)[]
  edges: {from: number; to: number; weight: number}[]
  /** Pairs of nodes that keep this order if they share a row. */
  orders: [left: number, right: number][]
}

export interface Placed {
  nodes: Box[]
  /** Where each edge passes the rows between its ends. */
  edges: Point[][]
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
function arrange({Graph, layout}: Pick<typeof dagre, 'Graph' | 'layout'>, {parents, edges, orders}: Plan): Placed {
  // Dagre loses its way among parallel edges, so it gets one for each pair of nodes.
  const graph = new Graph({compound: true}).setGraph({})
  for (const at of parents.keys()) graph.setNode(`v${at}`, {width: 100, height: 20})
  for (const [at, parent] of parents.entries()) if (parent !== undefined) graph.setParent(`v${at}`, `v${parent}`)
  for (const {from, to, weight} of edges)
    graph.setEdge(`v${from}`, `v${to}`, {weight: weight + (graph.edge(`v${from}`, `v${to}`)?.weight ?? 0)})
  layout(graph, {constraints: orders.map(([left, right]) => ({left: `v${left}`, right: `v${right}`}))})
  return {
    nodes: parents.map((_, at) => graph.node(`v${at}`)),
    edges: edges.map(({from, to}) => graph.edge(`v${from}`, `v${to}`).points.slice(1, -1))
  }
}
