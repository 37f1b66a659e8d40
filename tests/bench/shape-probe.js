// Renders each slow shape once for one chat, and prints the times as JSON: `shape-probe.js CHAT SIZE`.
import {unified} from 'unified'
import remarkPresetPeter, {render} from '../../packages/remark-preset-peter/dist/index.js'
import {toSlack} from '../../packages/remark-preset-peter/dist/slack.js'
import {toTelegram} from '../../packages/remark-preset-peter/dist/telegram.js'
import remarkTerminal from '../../packages/remark-terminal/dist/index.js'
import {bothTimes} from './cpu.js'
import {AWKWARD, BULKY, ORDINARY, WIDE_CELLS} from './shapes.js'

const [chat, size] = process.argv.slice(2)
const terminal = unified().use(remarkPresetPeter).use(remarkTerminal)
const toTerminal = (value, data = {}) => terminal.process({value, data: {...data}})
const convert = {Discord: render, Slack: toSlack, Telegram: toTelegram, terminal: toTerminal}[chat]
const times = {}

async function time(name, input, options) {
  // So that no shape pays for the garbage of the one before.
  globalThis.gc()
  times[name] = await bothTimes(() => convert(input, options))
}

// As in a bot that has been running: the code is compiled.
for (const make of Object.values(ORDINARY)) await convert(make(6000))
for (const [name, make] of Object.entries({...AWKWARD, ...BULKY})) await time(name, make(Number(size)))
for (const [name, make] of Object.entries(WIDE_CELLS))
  for (const count of [30_000, 60_000]) await time(`a cell of ${count} ${name}`, make(count), {prompt: 'as a table'})
console.log(JSON.stringify(times))
