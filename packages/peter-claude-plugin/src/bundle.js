// Builds dist/hooks. Claude Code loads only a plugin's own ES modules, in a place that has neither Node nor a DOM.
// The code is not minified, so that whoever installs it can read it.
import {readdirSync, readFileSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {build} from 'esbuild'
import {readManifest} from '../../../scripts/workspace.js'

const {metafile} = await build({
  entryPoints: ['src/register.ts'],
  outdir: 'dist/hooks',
  bundle: true,
  format: 'esm',
  platform: 'neutral',
  mainFields: ['module', 'main'],
  target: 'es2023',
  metafile: true,
  logLevel: 'warning'
})

const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs).filter(([, input]) => input.bytesInOutput > 0)
const folders = new Set(inputs.flatMap(([path]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []))
const notices = [...folders].sort().map((folder) => {
  const {name, version, license} = readManifest(folder)
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file))
  return [`===== ${name} ${version} (${license}) =====\n`, ...files.map((file) => readFileSync(join(folder, file)))]
})
writeFileSync('dist/hooks/NOTICES.txt', [readFileSync('../../LICENSE'), ...notices.flat()].join('\n'))
