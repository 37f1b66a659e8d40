import {spawnSync} from 'node:child_process'
import {fileURLToPath} from 'node:url'

const PROBE = fileURLToPath(new URL('heap-probe.js', import.meta.url))

/** Render a shape of `crowds.js` in a process with a heap of `heap` MB. `sent` is the size of the messages and files. */
export function renderInHeap({chat, shape, prompt = '', bytes, heap}) {
  const args = [`--max-old-space-size=${heap}`, PROBE, chat, String(bytes), shape, prompt]
  const {status, stdout, stderr} = spawnSync(process.execPath, args, {encoding: 'utf8'})
  if (status !== 0) return {fault: /^.*error.*/im.exec(stderr)?.[0] ?? 'The process died'}
  const result = JSON.parse(stdout)
  return {...result, fault: result.warnings.find((warning) => warning.startsWith('Shown unformatted'))}
}
