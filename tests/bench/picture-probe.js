// Draws one of the pictures in a process of its own, and prints its costs as JSON: `picture-probe.js NAME`.
import {monitorEventLoopDelay} from 'node:perf_hooks'
import remarkPictures from '../../packages/remark-pictures/dist/index.js'
import {render} from '../../packages/remark-preset-peter/dist/index.js'
import {PICTURES} from './pictures.js'

const input = PICTURES[process.argv[2]]
const median = (runs, key) => runs.map((run) => run[key]).sort((a, b) => a - b)[runs.length >> 1]

async function time(plugins) {
  const [start, usage] = [performance.now(), process.cpuUsage()]
  const {messages, warnings} = await render(input, {plugins})
  const {user, system} = process.cpuUsage(usage)
  const pictures = messages.flatMap(({files = []}) => files).filter(({name}) => name.endsWith('.png'))
  if (plugins.length > 0 && pictures.length === 0) throw new Error(`Nothing was drawn. ${warnings}`)
  const bytes = pictures.reduce((sum, {attachment}) => sum + attachment.length, 0)
  return {wall: performance.now() - start, cpu: (user + system) / 1000, bytes}
}

const first = await time([remarkPictures])
// These rounds also warm the parser.
const asText = []
for (let round = 0; round < 41; round++) asText.push(await time([]))
const delay = monitorEventLoopDelay({resolution: 1})
delay.enable()
const drawn = []
for (let round = 0; round < 11; round++) drawn.push(await time([remarkPictures]))
console.log(
  JSON.stringify({
    first: first.cpu,
    warm: median(drawn, 'wall'),
    cpu: median(drawn, 'cpu'),
    asText: median(asText.slice(-11), 'cpu'),
    block: delay.max / 1e6,
    bytes: first.bytes
  })
)
