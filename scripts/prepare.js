// npm runs this when it installs the project from git, or packs it. It cannot follow `workspace:` ranges, so every
// package's build goes into the root's dist/, with the imports between packages made relative.
import {cpSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs'
import {dirname, join, relative, sep} from 'node:path'
import {entries, IMPORTED, packages, root} from './workspace.js'

// pnpm runs it too, after each install of the workspace, which has no use for it.
if (process.env.npm_config_user_agent?.startsWith('pnpm/')) process.exit(0)

// With -g, npm links its temporary clone into place and then deletes it, yet reports success. It sets the second
// variable only while it prepares a git dependency.
if (process.env.npm_config_global === 'true' && process.env._PACOTE_NO_PREPARE_) {
  console.error(
    'npm cannot install this globally from git. Run "npm pack" in a clone, then "npm install -g" that file.'
  )
  process.exit(1)
}

await import('./setup.js')

const dist = join(root, 'dist')
rmSync(dist, {recursive: true, force: true})
for (const {name, folder} of packages) cpSync(join(folder, 'dist'), join(dist, name, 'dist'), {recursive: true})

const targets = new Map(entries.map(({specifier, name, files}) => [specifier, join(dist, name, files.default)]))
for (const file of readdirSync(dist, {recursive: true}).filter((file) => /\.[jt]s$/.test(file))) {
  const path = join(dist, file)
  const relink = (specifier) =>
    targets.has(specifier) ? `./${relative(dirname(path), targets.get(specifier)).replaceAll(sep, '/')}` : specifier
  writeFileSync(path, readFileSync(path, 'utf8').replace(IMPORTED, relink))
}
