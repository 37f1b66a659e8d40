// Renders one input in a process of its own, and prints what that took: `probe.js SET NAME SIZE [cold]`.
import {render} from '../../packages/remark-preset-peter/dist/index.js'
import {AWKWARD, ORDINARY} from './shapes.js'

const [set, name, size, cold] = process.argv.slice(2)
const input = {AWKWARD, ORDINARY}[set][name](Number(size))

async function once() {
  globalThis.gc()
  const before = process.memoryUsage()
  const start = performance.now()
  await render(input)
  const after = process.memoryUsage()
  return {ms: performance.now() - start, bytes: after.heapUsed - before.heapUsed}
}

const runs = [await once()]
for (const start = performance.now(); !cold && (runs.length < 8 || performance.now() - start < 1500); )
  runs.push(await once())
const least = (key) => Math.min(...runs.map((run) => run[key]))
console.log(JSON.stringify({ms: least('ms'), bytes: least('bytes'), peak: process.resourceUsage().maxRSS * 1024}))
