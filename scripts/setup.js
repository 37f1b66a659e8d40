// Installs and builds, and skips either step when its inputs have not changed.
// It needs only Node and npm, and writes to standard error so that `npm start` can be piped.
import {spawnSync} from 'node:child_process'
import {createHash} from 'node:crypto'
import {existsSync, readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {fileURLToPath} from 'node:url'

const root = fileURLToPath(new URL('..', import.meta.url))
const {packageManager} = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
const list = (folder, options) =>
  existsSync(join(root, folder)) ? readdirSync(join(root, folder), options).map((name) => join(folder, name)) : []
const projects = [...list('packages'), ...list('examples')]
const built = projects.filter((project) => existsSync(join(root, project, 'src')))
const manifests = ['pnpm-lock.yaml', ...['.', 'tests', ...projects].map((project) => join(project, 'package.json'))]
const sources = ['tsconfig.base.json', ...built.flatMap((project) => list(join(project, 'src'), {recursive: true}))]

step('install', manifests, ['install', '--frozen-lockfile'], true)
step(
  'build',
  [...manifests, ...sources],
  ['run', 'build'],
  built.every((project) => existsSync(join(root, project, 'dist')))
)

function step(name, inputs, command, outputsExist) {
  const stamp = join(root, 'node_modules', `.${name}-stamp`)
  const hash = createHash('sha256')
  for (const input of inputs) {
    const path = join(root, input)
    if (statSync(path, {throwIfNoEntry: false})?.isFile()) hash.update(input).update(readFileSync(path))
  }
  const digest = hash.digest('hex')
  if (outputsExist && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return

  // turbo finds pnpm under npx, but not under corepack or a plain `npm run`.
  const {status} = spawnSync('npx', ['-y', packageManager, ...command], {
    cwd: root,
    stdio: ['ignore', 2, 2],
    shell: process.platform === 'win32',
    env: {...process.env, CI: 'true', TURBO_TELEMETRY_DISABLED: '1'}
  })
  if (status !== 0) {
    console.error(`The ${name} step failed: see the output above.`)
    process.exit(1)
  }
  writeFileSync(stamp, digest)
}
