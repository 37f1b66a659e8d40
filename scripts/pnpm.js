import {spawnSync} from 'node:child_process'
import {readManifest, root} from './workspace.js'

/** Run the pinned pnpm, which need not be installed, with its output on standard error. Exits if it fails. */
export function pnpm(...args) {
  const shell = process.platform === 'win32'
  // turbo finds pnpm under npx, but not under corepack or a plain `npm run`.
  const command = ['-y', readManifest(root).packageManager, ...args]
  const {status} = spawnSync('npx', shell ? command.map((word) => `"${word}"`) : command, {
    cwd: root,
    stdio: ['ignore', 2, 2],
    shell,
    // npm hands the flags of an outer `npm install` down to scripts, and pnpm would obey them.
    env: {...process.env, npm_config_global: 'false', CI: 'true', TURBO_TELEMETRY_DISABLED: '1'}
  })
  if (status === 0) return
  console.error(`"pnpm ${args.join(' ')}" failed: see the output above.`)
  process.exit(1)
}
