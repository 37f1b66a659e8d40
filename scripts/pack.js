// `npm run pack`: writes each package's tarball to tarballs/, or to the folder named.
import {spawnSync} from 'node:child_process'
import {cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {join, resolve} from 'node:path'
import {packages, root} from './workspace.js'
import './setup.js'

// It needs what the setup has just installed.
const {carryManual} = await import('./carry-manual.js')

const [named] = process.argv.slice(2)
const destination = named ? resolve(process.env.INIT_CWD ?? '.', named) : join(root, 'tarballs')
if (!named) rmSync(destination, {recursive: true, force: true})
mkdirSync(destination, {recursive: true})

const versionOf = (name) => packages.find((manifest) => manifest.name === name).version
const withVersions = (key, value) => (value === 'workspace:^' ? `^${versionOf(key)}` : value)

const stage = mkdtempSync(join(tmpdir(), 'peter-pack-'))
process.on('exit', () => rmSync(stage, {recursive: true, force: true}))
for (const {folder, scripts, devDependencies, files, ...manifest} of packages) {
  const copy = join(stage, manifest.name)
  for (const file of [...files, 'CHANGELOG.md'].filter((file) => existsSync(join(folder, file))))
    cpSync(join(folder, file), join(copy, file), {recursive: true})
  cpSync(join(root, 'LICENSE'), join(copy, 'LICENSE'))
  carryManual(manifest.name, copy)
  writeFileSync(join(copy, 'package.json'), `${JSON.stringify(manifest, withVersions, 2)}\n`)
}

const shell = process.platform === 'win32'
const command = [
  'pack',
  '--loglevel=error',
  '--pack-destination',
  destination,
  ...packages.map(({name}) => `./${name}`)
]
const {status} = spawnSync('npm', shell ? command.map((word) => `"${word}"`) : command, {
  cwd: stage,
  stdio: ['ignore', 'ignore', 2],
  shell
})
if (status !== 0) {
  console.error('"npm pack" failed: see the output above.')
  process.exit(1)
}
console.log(`Install them together: npm install ${join(destination, '*.tgz')}`)
