// Installs a pinned Claude Code and SDKs into scratch folders, then runs the end-to-end tests where only loopback exists.
import {spawnSync} from 'node:child_process'
import {existsSync, mkdirSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {fileURLToPath} from 'node:url'

const version = '2.1.358'
const sdkVersions = {agent: '0.3.358', api: '1.25.0'}
const root = fileURLToPath(new URL('../..', import.meta.url))

function run(problem, command, args, options) {
  if (spawnSync(command, args, {cwd: root, stdio: 'inherit', ...options}).status === 0) return
  console.error(problem)
  process.exit(1)
}

const unshare = process.getuid?.() === 0 ? ['--net'] : ['--net', '--map-root-user']
const isolated = (...command) => [...unshare, 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...command]

run('These tests need Linux, with `unshare` and `ip` (Debian: util-linux and iproute2).', 'unshare', isolated('true'))

function install(folder, ...names) {
  const scratch = join(root, 'node_modules', '.cache', folder)
  const stamp = join(scratch, 'installed')
  if (existsSync(stamp)) return scratch
  mkdirSync(scratch, {recursive: true})
  // The Agent SDK's optional package is a second copy of Claude Code, and its other peers are for custom tools.
  const lean = ['--omit=optional', '--legacy-peer-deps']
  const flags = ['--prefix', scratch, '--ignore-scripts', '--no-audit', '--no-fund', ...lean]
  run(`Could not install ${names.join(' and ')}.`, 'npm', ['install', ...flags, ...names], {cwd: scratch})
  writeFileSync(stamp, '')
  return scratch
}

// The package for this platform holds the program itself, so no install script has to run.
const scratch = install(`claude-code-${version}`, `@anthropic-ai/claude-code-linux-${process.arch}@${version}`)
const sdks = install(
  `sdks-${sdkVersions.agent}-${sdkVersions.api}`,
  `@anthropic-ai/claude-agent-sdk@${sdkVersions.agent}`,
  `@anthropic-ai/sdk@${sdkVersions.api}`
)

const claude = join(scratch, 'node_modules', '@anthropic-ai', `claude-code-linux-${process.arch}`, 'claude')
const vitest = [process.execPath, 'node_modules/vitest/vitest.mjs', 'run', '--config', 'tests/e2e/vitest.config.js']
run('The end-to-end tests failed.', 'unshare', isolated(...vitest, ...process.argv.slice(2)), {
  env: {PATH: process.env.PATH, E2E_CLAUDE: claude, E2E_SDKS: sdks}
})
