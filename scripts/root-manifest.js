// The root package.json is what a git install reads. `npm run manifest` derives these fields from the packages.
import {writeFileSync} from 'node:fs'
import {join, posix} from 'node:path'
import {fileURLToPath} from 'node:url'
import {linksOf, pages} from './pages.js'
import {entries, packages, readManifest, root} from './workspace.js'

const sorted = (pairs) => Object.fromEntries(pairs.sort(([a], [b]) => (a < b ? -1 : 1)))
const moved = (name, files = {}) =>
  Object.entries(files).map(([key, file]) => [key, `./${posix.join('dist', name, file)}`])
const thirdParty = (field) =>
  sorted(
    packages
      .flatMap((manifest) => Object.entries(manifest[field] ?? {}))
      .filter(([name]) => !packages.some((manifest) => manifest.name === name))
  )

const {version, description, keywords} = packages.find(({name}) => name === readManifest(root).name)

// The manual goes along in its own layout, with any other file that it links to.
const linked = pages
  .flatMap((page) => linksOf(page).map(({path}) => path))
  .filter(
    (path) => !path.startsWith('docs/') && !pages.includes(path) && !pages.includes(posix.join(path, 'README.md'))
  )

export const fields = {
  version,
  description,
  keywords,
  exports: sorted(entries.map(({subpath, name, files}) => [subpath, Object.fromEntries(moved(name, files))])),
  bin: sorted(packages.flatMap(({name, bin}) => moved(name, bin))),
  files: ['dist', 'docs', 'examples/*/README.md', 'packages/*/README.md', ...new Set(linked.sort())],
  dependencies: thirdParty('dependencies'),
  peerDependencies: thirdParty('peerDependencies'),
  peerDependenciesMeta: thirdParty('peerDependenciesMeta')
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const manifest = {...readManifest(root), ...fields}
  for (const name of Object.keys(fields.dependencies)) delete manifest.devDependencies[name]
  writeFileSync(join(root, 'package.json'), `${JSON.stringify(manifest, undefined, 2)}\n`)
}
