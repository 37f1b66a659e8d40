// `npm run fixture -- NAME FILE [--prompt TEXT] [--time-zone ZONE]`: turn a bad reply into a failing test.
import {mkdirSync, readFileSync, writeFileSync} from 'node:fs'
import {join, resolve} from 'node:path'
import {fileURLToPath} from 'node:url'
import {parseArgs} from 'node:util'
import {render} from '../../packages/remark-preset-peter/dist/index.js'
import {toOptions, transcript} from './transcript.js'

const text = {type: 'string'}

try {
  const {values, positionals} = parseArgs({
    allowPositionals: true,
    options: {prompt: text, 'time-zone': text, into: text}
  })
  const [name = '', file] = positionals
  if (!/^[\w-]+$/.test(name) || !file)
    throw new Error('Usage: npm run fixture -- NAME FILE [--prompt TEXT] [--time-zone ZONE]')

  const input = readFileSync(resolve(process.env.INIT_CWD ?? '.', file), 'utf8')
  const options = {prompt: values.prompt, timeZone: values['time-zone'], now: new Date().toISOString()}
  const today = transcript(await render(input, toOptions(options)))
  const folder = join(values.into ?? fileURLToPath(new URL('fixtures', import.meta.url)), name)
  mkdirSync(folder)
  writeFileSync(join(folder, 'input.txt'), input)
  writeFileSync(join(folder, 'options.json'), `${JSON.stringify(options, undefined, 2)}\n`)
  writeFileSync(
    join(folder, 'expected.txt'),
    `Change this to what should have been sent, and delete this line.\n${today}`
  )
  console.log(`Added ${folder}. Take anything private out of input.txt, then edit expected.txt.`)
} catch (error) {
  console.error(error.message)
  process.exitCode = 1
}
