// Installs a pinned Claude Code into a scratch folder, then runs the end-to-end tests where only loopback exists.
import {spawnSync} from 'node:child_process'
import {existsSync, mkdirSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {fileURLToPath} from 'node:url'

const version = '2.1.358'
const root = fileURLToPath(new URL('../..', import.meta.url))
const scratch = join(root, 'node_modules', '.cache', `claude-code-${version}`)
const stamp = join(scratch, 'installed')

function run(problem, command, args, options) {
  if (spawnSync(command, args, {cwd: root, stdio: 'inherit', ...options}).status === 0) return
  console.error(problem)
  process.exit(1)
}

const unshare = process.getuid?.() === 0 ? ['--net'] : ['--net', '--map-root-user']
const isolated = (...command) => [...unshare, 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...command]

run('These tests need Linux, with `unshare` and `ip` (Debian: util-linux and iproute2).', 'unshare', isolated('true'))

if (!existsSync(stamp)) {
  // The package for this platform holds the program itself, so no install script has to run.
  const name = `@anthropic-ai/claude-code-linux-${process.arch}@${version}`
  mkdirSync(scratch, {recursive: true})
  const flags = ['--prefix', scratch, '--ignore-scripts', '--no-audit', '--no-fund']
  run(`Could not install ${name}.`, 'npm', ['install', ...flags, name], {cwd: scratch})
  writeFileSync(stamp, '')
}

const claude = join(scratch, 'node_modules', '@anthropic-ai', `claude-code-linux-${process.arch}`, 'claude')
const vitest = [process.execPath, 'node_modules/vitest/vitest.mjs', 'run', '--config', 'tests/e2e/vitest.config.js']
run('The end-to-end tests failed.', 'unshare', isolated(...vitest, ...process.argv.slice(2)), {
  env: {PATH: process.env.PATH, E2E_CLAUDE: claude}
})
