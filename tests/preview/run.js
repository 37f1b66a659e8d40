// `npm run test:preview`: preview the case of the bank that is nearest to a prompt.
import {spawnSync} from 'node:child_process'
import {fileURLToPath} from 'node:url'
import {parseArgs} from 'node:util'
import {nearestCase} from './nearest.js'

const args = process.argv.slice(2)
const {prompt} = parseArgs({args, options: {prompt: {type: 'string'}}, strict: false}).values
if (typeof prompt !== 'string' || !prompt.trim()) fail('Usage: npm run test:preview -- --prompt "TEXT" [--out FILE]')
const found = nearestCase(prompt) ?? fail(`No case of the bank is like ${JSON.stringify(prompt)}: try other words.`)
console.error(`Nearest case: ${found.id}, ${JSON.stringify(found.userPrompt)}`)

// The last `--prompt` wins: a case is rendered with the question that it answers.
const main = fileURLToPath(new URL('../../packages/peter-cli/dist/main.js', import.meta.url))
const {status} = spawnSync(process.execPath, [main, 'preview', ...args, '--prompt', found.userPrompt], {
  cwd: process.env.INIT_CWD,
  input: found.ccRawOutput,
  stdio: ['pipe', 'inherit', 'inherit']
})
process.exitCode = status ?? 1

function fail(message) {
  console.error(message)
  process.exit(2)
}
