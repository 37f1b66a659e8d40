import {execFileSync} from 'node:child_process'
import {mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {join} from 'node:path'
import {render} from 'remark-preset-peter'
import {expect, onTestFinished, test} from 'vitest'

const part = (name, end) =>
  `diff --git a/${name} b/${name}\n--- a/${name}\n+++ b/${name}\n@@ -1,3 +1,3 @@\n${[' tide', ' ', '-low', '+high', ''].join(end)}`
const PATCH = part('dos.txt', '\r\n') + part('unix.txt', '\n')
const reply = (patch) => `Apply this:\n\n\`\`\`diff\n${patch}\`\`\`\n\nThen rebuild.`
const crlf = (text) => text.replace(/\r?\n/g, '\r\n')
const sent = async (input, options = {}) => (await render(input, options)).messages
const attached = async (input, options = {}) =>
  (await sent(input, options)).flatMap(({files = []}) => files.map(({attachment}) => String(attachment)))

/** The two files, once git has applied a patch to them. */
function applied(patch) {
  const cwd = mkdtempSync(join(tmpdir(), 'patch-'))
  onTestFinished(() => rmSync(cwd, {recursive: true}))
  writeFileSync(join(cwd, 'dos.txt'), 'tide\r\n\r\nlow\r\n')
  writeFileSync(join(cwd, 'unix.txt'), 'tide\n\nlow\n')
  execFileSync('git', ['-c', 'core.autocrlf=false', 'apply'], {cwd, input: patch, stdio: 'pipe'})
  return ['dos.txt', 'unix.txt'].map((name) => readFileSync(join(cwd, name), 'utf8'))
}

test.each([
  ['in text', reply(PATCH)],
  ['in events', JSON.stringify({type: 'result', subtype: 'success', session_id: 's', result: reply(PATCH)})],
  ['in a list item', `1. ${reply(PATCH).replace(/\n(?=[^\n])/g, '\n   ')}`]
])('a patch %s keeps the CRLF of the file that has it, and applies', async (_, input) => {
  const [patch] = await attached(input)
  expect(patch).toBe(PATCH)
  expect(applied(patch)).toEqual(['tide\r\n\r\nhigh\r\n', 'tide\n\nhigh\n'])
})

test('so does one whose headers have CRLF too', async () => {
  const [patch] = await attached(reply(crlf(part('dos.txt', '\n'))))
  expect(applied(patch)[0]).toBe('tide\r\n\r\nhigh\r\n')
})

test('what is shown is the same with either line end', async () => {
  const shown = async (patch) => (await sent(reply(patch))).map(({content}) => content)
  expect(await shown(PATCH)).toEqual(await shown(PATCH.replaceAll('\r', '')))
})

test('a short patch is attached only if a copy would lose its CRLF', async () => {
  const [dos, unix] = [part('a.txt', '\r\n'), part('a.txt', '\n')]
  const prompt = 'Give me a patch'
  expect(await attached(reply(unix), {prompt})).toEqual([])
  expect(await attached(`${reply(unix)}\n\n${reply(dos)}`, {prompt})).toEqual([dos])
})

test.each(['', '\n'])('input that is CRLF throughout gives the same as LF, with %j after it', async (end) => {
  const text = reply(PATCH.replaceAll('\r', ''))
  expect(await sent(crlf(text) + end)).toEqual(await sent(text))
})
