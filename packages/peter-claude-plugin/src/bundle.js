// Builds dist/hooks. Claude Code loads only a plugin's own ES modules, in a place that has neither Node nor a DOM.
// The code is not minified, so that whoever installs it can read it.
import {readFileSync, writeFileSync} from 'node:fs'
import {build} from 'esbuild'
import {noticesFor} from '../../../scripts/notices.js'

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
const notices = noticesFor(inputs.map(([path]) => path))
writeFileSync('dist/hooks/NOTICES.txt', [readFileSync('../../LICENSE'), ...notices].join('\n\n'))
