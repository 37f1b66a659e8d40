// `npm run release:dry-run`: applies the changesets to a copy of the manifests, and checks what a release would hold.
import {execFileSync} from 'node:child_process'
import {cpSync, existsSync, mkdtempSync, readdirSync, rmSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {join} from 'node:path'
import {packages, readManifest, root} from './workspace.js'

if (!readdirSync(join(root, '.changeset')).some((file) => file.endsWith('.md'))) {
  console.log('There is no changeset, so nothing would be released.')
  process.exit(0)
}

const copy = mkdtempSync(join(tmpdir(), 'peter-release-'))
process.on('exit', () => rmSync(copy, {recursive: true, force: true}))
const manifests = packages.map(({name}) => `packages/${name}/package.json`)
for (const path of ['.changeset', 'package.json', 'pnpm-workspace.yaml', ...manifests])
  cpSync(join(root, path), join(copy, path), {recursive: true})

const changeset = join(root, 'node_modules/@changesets/cli/bin.js')
execFileSync(process.execPath, [changeset, 'version'], {cwd: copy, stdio: ['ignore', 'ignore', 2]})

const {name: preset, version: present} = readManifest(root)
const {version: next} = readManifest(join(copy, 'packages', preset))
const leftOut = packages.filter(({name}) => {
  const folder = join(copy, 'packages', name)
  return next === present || readManifest(folder).version !== next || !existsSync(join(folder, 'CHANGELOG.md'))
})
if (leftOut.length > 0) {
  const names = leftOut.map(({name}) => name).join(', ')
  console.error(`These would not be released with the rest: ${names}. See "fixed" in .changeset/config.json.`)
  process.exit(1)
}
console.log(`${packages.length} packages would go from ${present} to ${next}, each with its changelog.`)
