import {spawn} from 'node:child_process'
import {once} from 'node:events'
import {existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {join} from 'node:path'
import {createInterface} from 'node:readline'
import {fileURLToPath} from 'node:url'
import {afterAll, expect, onTestFinished, test, vi} from 'vitest'
import {UsageError} from '../src/arguments.js'
import {run} from '../src/commands/playground.js'

const folder = mkdtempSync(join(tmpdir(), 'peter-test-'))
const opened = join(folder, 'opened')
writeFileSync(join(folder, 'browser'), `#!/bin/sh\necho "$1" > "${opened}"\n`, {mode: 0o755})
afterAll(() => rmSync(folder, {recursive: true}))

async function serve(...args) {
  const main = fileURLToPath(new URL('../dist/main.js', import.meta.url))
  // With no desktop in the environment, xdg-open starts $BROWSER.
  const env = {PATH: process.env.PATH, BROWSER: join(folder, 'browser')}
  const child = spawn(process.execPath, [main, 'playground', ...args], {env})
  onTestFinished(() => void child.kill())
  const [address] = await once(createInterface(child.stdout), 'line')
  return address
}

test('serves on loopback the page that --out writes, and nothing else', async () => {
  const address = await serve('--no-open')
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/)
  expect(await run(['--out', join(folder, 'page.html')])).toBe(0)
  const response = await fetch(`${address}?from=a-link`)
  expect(response.headers.get('content-type')).toBe('text/html; charset=utf-8')
  const html = await response.text()
  expect(html).toContain('<title>peter playground</title>')
  expect(html === readFileSync(join(folder, 'page.html'), 'utf8')).toBe(true)
  expect((await fetch(`${address}package.json`)).status).toBe(404)
  expect((await fetch(address, {method: 'POST'})).status).toBe(405)
  expect(existsSync(opened)).toBe(false)

  const {port} = new URL(address)
  await expect(run(['--no-open', '--port', port])).rejects.toThrow(
    `Cannot serve on port ${port}: address already in use. Try another --port.`
  )
})

test.runIf(process.platform === 'linux' && !existsSync('/mnt/wsl'))('opens its address', async () => {
  const address = await serve()
  await vi.waitFor(() => expect(readFileSync(opened, 'utf8')).toBe(`${address}\n`), 20_000)
})

test.each([
  [['--port', 'http'], '--port takes a whole number up to 65535, not "http".'],
  [['--port', '65536'], '--port takes a whole number up to 65535, not "65536".'],
  [['--out', ''], '--out takes the name of a file.'],
  [['--out', '-', '--port', '8000'], '--out serves nothing, so it takes no --port.'],
  [['reply.txt'], 'playground takes only options, not "reply.txt". To see a file, drop it on the page.']
])('refuses %j', async (args, message) => {
  await expect(run(args)).rejects.toEqual(new UsageError(message))
})

test('says why it cannot write the page', async () => {
  const path = join(folder, 'missing/page.html')
  await expect(run(['--out', path])).rejects.toThrow(`Cannot write ${path}: no such file or directory.`)
})
