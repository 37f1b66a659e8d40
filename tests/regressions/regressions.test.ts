import {spawnSync} from 'node:child_process'
import {mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {join} from 'node:path'
import {fileURLToPath} from 'node:url'
import {render} from 'remark-preset-peter'
import {expect, onTestFinished, test} from 'vitest'
import {toOptions, transcript} from './transcript.js'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))

async function replay(folder) {
  const read = (file) => readFileSync(join(folder, file), 'utf8')
  return {
    sent: transcript(await render(read('input.txt'), toOptions(JSON.parse(read('options.json'))))),
    expected: read('expected.txt')
  }
}

test.each(readdirSync(here('fixtures')))('%s', async (name) => {
  const {sent, expected} = await replay(here(`fixtures/${name}`))
  expect(sent).toBe(expected)
})

test('a new fixture fails until its expected text has been edited, and replaces no other', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'peter-fixture-'))
  onTestFinished(() => rmSync(folder, {recursive: true}))
  writeFileSync(join(folder, 'reply.md'), '__Ten past__')
  const add = () =>
    spawnSync(process.execPath, [here('add.js'), 'boat', join(folder, 'reply.md'), '--into', folder]).status

  expect([add(), add()]).toEqual([0, 1])
  const {sent, expected} = await replay(join(folder, 'boat'))
  expect(sent).toBe('type: conversational\n=== message 1\n**Ten past**\n')
  expect(expected).toBe(`Change this to what should have been sent, and delete this line.\n${sent}`)
})
