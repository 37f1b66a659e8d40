// `npm run bench [-- --only NAME] [CORPUS.jsonl]`: each line of a corpus is `{input, prompt}`.
import {execFileSync} from 'node:child_process'
import {readdirSync, readFileSync} from 'node:fs'
import {cpus} from 'node:os'
import {resolve} from 'node:path'
import {fileURLToPath} from 'node:url'
import {parseArgs} from 'node:util'
import {DiscordFormatConverter} from '@chat-adapter/discord'
import MarkdownIt from 'markdown-it'
import {marked} from 'marked'
import remarkGfm from 'remark-gfm'
import remarkParse from 'remark-parse'
import {unified} from 'unified'
import {render} from '../../packages/remark-preset-peter/dist/index.js'
import {PICTURES} from './pictures.js'
import {AWKWARD, ORDINARY} from './shapes.js'

const {values, positionals} = parseArgs({allowPositionals: true, options: {only: {type: 'string'}}})
const here = (path) => fileURLToPath(new URL(path, import.meta.url))
const node = (args, input) => execFileSync(process.execPath, args, {cwd: here('.'), input, encoding: 'utf8'})
const row = (label, ...cells) => console.log(`  ${label.padEnd(40)}${cells.map((cell) => cell.padStart(12)).join('')}`)
const ms = (value) => `${value.toFixed(value < 10 ? 1 : 0)} ms`
const times = (value) => `${value.toFixed(2)}×`
const median = (list) => list.toSorted((a, b) => a - b)[list.length >> 1]

function readCorpus() {
  const bank = readdirSync(here('../bank/cases')).map((name) => here(`../bank/cases/${name}`))
  const files = positionals.length > 0 ? positionals.map((path) => resolve(process.env.INIT_CWD ?? '.', path)) : bank
  return files
    .flatMap((file) =>
      readFileSync(file, 'utf8')
        .split('\n')
        .filter((line) => line.trim())
    )
    .map((line) => JSON.parse(line))
    .map((item) => ({input: item.input ?? item.ccRawOutput, prompt: item.prompt ?? item.userPrompt}))
}

/** The median time of each task, over rounds in which they take turns, after one round to warm up. */
async function race(tasks, rounds) {
  const results = Object.entries(tasks).map(([name, task]) => ({name, task, runs: []}))
  for (let round = 0; round <= rounds; round++) {
    for (const {task, runs} of results) {
      const start = performance.now()
      await task()
      if (round > 0) runs.push(performance.now() - start)
    }
  }
  for (const {name, runs} of results) row(name, ms(median(runs)), times(median(runs) / median(results[0].runs)))
}

const probe = (flags, ...args) => JSON.parse(node([...flags, 'probe.js', ...args.map(String)]))

const SECTIONS = {
  async corpus() {
    const corpus = readCorpus()
    const all = (convert) => async () => {
      for (const item of corpus) await convert(item)
    }
    const adapter = new DiscordFormatConverter()
    const markdownIt = new MarkdownIt()
    const parser = unified().use(remarkParse).use(remarkGfm)
    console.log(`${corpus.length} replies (target for render: at most 1.5×)`)
    await race(
      {
        '@chat-adapter/discord, convert only': all(({input}) => adapter.renderPostable({markdown: input})),
        render: all(({input, prompt}) => render(input, {prompt})),
        'remark-parse with GFM, parse only': all(({input}) => parser.parse(input)),
        'markdown-it, parse only': all(({input}) => markdownIt.parse(input, {})),
        'marked, parse only': all(({input}) => marked.lexer(input))
      },
      3
    )
  },

  scaling() {
    console.log('Ten times the input (target: at most 12× the time and the memory)')
    row('', 'at 60 KB', 'time 6→60', 'memory', 'time 60→600', 'memory')
    for (const name of Object.keys(ORDINARY)) {
      const uncollected = ['--expose-gc', '--min-semi-space-size=1024', '--max-semi-space-size=1024']
      const time = probe([], 'time', 'ORDINARY', name, 6e3, 6e4, 6e5)
      const memory = probe(uncollected, 'memory', 'ORDINARY', name, 6e3, 6e4, 6e5)
      row(
        name,
        ms(time[1]),
        ...[1, 2].flatMap((step) => [time, memory].map((list) => times(list[step] / list[step - 1])))
      )
    }
  },

  awkward() {
    console.log('200 KB of an awkward shape, first render of a process (target: under 1,000 ms)')
    for (const name of Object.keys(AWKWARD)) row(name, ms(probe([], 'first', 'AWKWARD', name, 2e5).ms))
  },

  stream() {
    console.log('A 10 MB stream-json turn, first render of a process (target: under 1,000 ms and 300 MB)')
    const {ms: time, peak} = probe([], 'first', 'ORDINARY', 'stream-json', 1e7)
    row('time, and peak memory of the process', ms(time), `${(peak / 1e6).toFixed(0)} MB`)
  },

  pictures() {
    console.log('Pictures (targets: the table in under 30 ms and 100 KB; no block of the event loop over 250 ms)')
    row('', 'first, CPU', 'warm', 'warm, CPU', 'text, CPU', 'block', 'size')
    for (const name of Object.keys(PICTURES)) {
      const {first, warm, cpu, asText, block, bytes} = JSON.parse(node(['picture-probe.js', name]))
      row(name, ms(first), ms(warm), ms(cpu), ms(asText), ms(block), `${(bytes / 1e3).toFixed(0)} KB`)
    }
  },

  async terminal() {
    const {timeBatches} = await import('./terminal.js')
    console.log('A batch of the Claude Code plugin (target: under 5 ms)')
    row('', 'median', '99th', 'median, CPU', 'mean, CPU', '99th, CPU')
    const high = (list) => list.toSorted((a, b) => a - b)[Math.floor(list.length * 0.99)]
    const mean = (list) => list.reduce((sum, value) => sum + value) / list.length
    for (const [name, {clock, cpu}] of Object.entries(await timeBatches(readCorpus().map(({input}) => input))))
      row(
        name,
        ...[median(clock), high(clock), median(cpu), mean(cpu), high(cpu)].map((time) => `${time.toFixed(2)} ms`)
      )
  },

  async start() {
    console.log('A whole process (target: at most 1.5×)')
    await race(
      {
        'import remark-parse and remark-gfm': () =>
          node(['--input-type=module', '-e', "import 'remark-parse'; import 'remark-gfm'"]),
        'peter render, a short reply': () =>
          node([here('../../packages/peter-cli/dist/main.js'), 'render'], 'The boat leaves at **ten**.')
      },
      11
    )
  }
}

if (values.only && !Object.hasOwn(SECTIONS, values.only)) {
  console.error(`--only takes one of ${Object.keys(SECTIONS).join(', ')}.`)
  process.exit(2)
}
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`)
for (const [name, section] of Object.entries(SECTIONS)) {
  if (values.only && values.only !== name) continue
  console.log()
  await section()
}
