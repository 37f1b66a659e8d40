// `npm start`: set up, then run `peter`. With no arguments it renders a capture of Claude Code.
import {fileURLToPath} from 'node:url'
import './setup.js'

// npm runs scripts from the project's root, but a file is named from where the user is.
process.chdir(process.env.INIT_CWD ?? '.')

if (process.argv.length === 2) {
  const capture = fileURLToPath(new URL('../tests/fixtures/captures/brave-web/stream.jsonl', import.meta.url))
  console.error('Rendering a capture of Claude Code. For your own: npm start -- render FILE\n')
  process.argv.push('render', capture, '--explain')
}

await import('../packages/peter-cli/dist/main.js')
