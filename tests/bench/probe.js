// Takes one measure in a process of its own, and prints it as JSON: `probe.js MEASURE NAME SIZE...`.
import {render} from '../../packages/remark-preset-peter/dist/index.js'
import {cpuTime} from './cpu.js'
import {ORDINARY} from './shapes.js'

const [measure, name, ...sizes] = process.argv.slice(2)
const inputs = sizes.map((size) => ORDINARY[name](Number(size)))
const median = (list) => list.toSorted((a, b) => a - b)[list.length >> 1]

/** The CPU time of one render, averaged over at least `atLeast` ms so that each size pays for its own garbage. */
async function time(input, atLeast = 0) {
  let total = 0
  let count = 0
  do {
    total += await cpuTime(() => render(input))
    count++
  } while (total < atLeast)
  return total / count
}

/** It needs a young generation so large that nothing is collected: the heap's growth is then all that was allocated. */
async function allocated(input) {
  globalThis.gc()
  const before = process.memoryUsage().heapUsed
  await render(input)
  return process.memoryUsage().heapUsed - before
}

/** The median for each input, over rounds in which they take turns, after two rounds to warm up. */
async function inTurns(take) {
  const results = inputs.map(() => [])
  for (let round = 0; round < 9; round++) {
    for (const [index, input] of inputs.entries()) results[index].push(await take(input))
  }
  return results.map((list) => median(list.slice(2)))
}

const MEASURES = {
  first: async () => ({ms: await time(inputs[0]), peak: process.resourceUsage().maxRSS * 1024}),
  time: () => inTurns((input) => time(input, 100)),
  memory: () => inTurns(allocated)
}

console.log(JSON.stringify(await MEASURES[measure]()))
