// What the mask for secrets takes on real replies, and on text that nearly matches its rules, again and again.
import {maskSecrets} from '../../packages/mask-secrets/dist/index.js'
import {render} from '../../packages/remark-preset-peter/dist/index.js'
import {bothTimes} from './cpu.js'
import {AWKWARD, BULKY, ORDINARY} from './shapes.js'

const keyStart = `-----BEGIN ${'PRIVATE'} KEY-----`
const UNITS = {
  'one word': 'a',
  digits: '1',
  prefixes: 'sk-ghp_eyJ-',
  'starts of web tokens': ' eyJaaaaaaaaaaaaaaaaaaaa.eyJ',
  'many keys': `ghp_${'a1'.repeat(18)} `,
  addresses: '://a:b@://a:b',
  headers: 'Authorization: Bearer ',
  'starts of private keys': `${keyStart}${' '.repeat(70)}${'A'.repeat(39)}\n`,
  'a long private key': `${keyStart}${`\n${'A'.repeat(64)}`.repeat(500)}`,
  'ends of private keys': `${'Ab1 '.repeat(99)}${keyStart.replace('BEGIN', 'END')}`,
  'random words': 'token aB3dE5gH7jK9 ',
  'quoted diffs': '```diff\n@@ a\nError: b\n',
  'a long diff': '@@ a\n+\n+\n',
  'one long value': `TOKEN=${'aB3'.repeat(99_999)}\n`,
  parameters: '?password=@:a',
  names: 'key=',
  'named values': 'TOKEN="a b" ',
  'open quotes': 'token="\\',
  flags: 'curl mysql --token ',
  escapes: 'ghp_a\\_[1;1;1;1m'
}

const SHAPES = {
  ...ORDINARY,
  ...AWKWARD,
  ...BULKY,
  ...Object.fromEntries(Object.entries(UNITS).map(([name, unit]) => [name, (size) => unit.repeat(size / unit.length)]))
}

/** The share of `render`'s time that goes with `secrets: false`, by the clock. Each reply's best of six runs counts. */
export async function shareOfMasking(corpus) {
  const best = corpus.map(() => [Infinity, Infinity])
  for (let round = 0; round < 6; round++)
    // The second run on a reply is the faster, so the two take turns to go first.
    for (const [at, {input, prompt}] of corpus.entries())
      for (const side of round % 2 ? [0, 1] : [1, 0]) {
        const start = performance.now()
        await render(input, {prompt, secrets: side === 1})
        best[at][side] = Math.min(best[at][side], performance.now() - start)
      }
  const total = (side) => best.reduce((sum, pair) => sum + pair[side], 0)
  return 1 - total(0) / total(1)
}

/** For each shape, the least CPU time of three runs at each size, under every rule. */
export async function timeMasking(...sizes) {
  const times = {}
  for (const [name, make] of Object.entries(SHAPES)) {
    times[name] = []
    for (const text of sizes.map((size) => make(size))) {
      const runs = []
      while (runs.length < 3) runs.push(await bothTimes(() => maskSecrets(text, {machinery: true, arriving: true})))
      times[name].push(Math.min(...runs.map(({cpu}) => cpu)))
    }
  }
  return times
}
