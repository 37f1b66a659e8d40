import {mkdtempSync, rmSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {join} from 'node:path'
import {build} from 'esbuild'
import {expect, onTestFinished} from 'vitest'
import {entries, root} from '../../scripts/workspace.js'

const alias = Object.fromEntries(
  entries.map(({specifier, name, files}) => [specifier, join(root, 'packages', name, files.default)])
)

/** Bundle the scenes and the built preset into one module, in a folder from which no package can be found. */
export async function bundle(platform) {
  const folder = mkdtempSync(join(tmpdir(), 'peter-bundle-'))
  onTestFinished(() => rmSync(folder, {recursive: true}))
  const file = join(folder, 'scenes.mjs')
  const {warnings, metafile} = await build({
    entryPoints: [join(root, 'tests/bundle/scenes.js')],
    outfile: file,
    bundle: true,
    format: 'esm',
    platform,
    alias,
    metafile: true,
    logLevel: 'silent'
  })
  expect(warnings).toEqual([])
  return {file, folder, imports: Object.values(metafile.outputs).flatMap(({imports}) => imports.map(({path}) => path))}
}
