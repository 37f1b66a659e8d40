import {spawnSync} from 'node:child_process'
import {mkdtempSync, rmSync, truncateSync, writeFileSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {join} from 'node:path'
import {fileURLToPath} from 'node:url'
import {render} from 'remark-preset-peter'
import {describe, expect, onTestFinished, test} from 'vitest'
import {AWKWARD} from '../bench/shapes.js'
import {brokenLimits, readMessages} from '../discord/reader.ts'

const MIB = 2 ** 20
const letters = (text) => text.match(/[a-z]/gi)?.length ?? 0

test.each(Object.keys(AWKWARD))('200 KB of %s is sendable, and nothing is lost', async (name) => {
  const input = AWKWARD[name](200_000)
  const {messages, warnings} = await render(input)
  expect(warnings).toEqual([])
  expect(messages.flatMap((message) => brokenLimits(message, 1900))).toEqual([])
  const files = messages.flatMap(({files = []}) => files.map(({attachment}) => String(attachment)))
  const payload = input.replace(/^```js\n|\n```$|^Here: | and that is all\.$/g, '').replace(/\s/g, '')
  // The whole is in a file, or else the chat and the file share it.
  if (!files.some((file) => file.replace(/\s/g, '').includes(payload))) {
    expect(letters(readMessages(messages).text + files.join(''))).toBeGreaterThanOrEqual(letters(input))
  }
})

test('a table that is read only in part gets no count of rows and no file of its own', async () => {
  const table = (rows) => `| Plot | Crop |\n|---|---|\n${'| North | runner beans |\n'.repeat(rows)}`
  const [whole, cut] = [await render(table(300)), await render(table(6000))]
  const filesOf = ({messages}) => messages.flatMap(({files = []}) => files)
  expect(readMessages(whole.messages).text).toMatch(/ of 300 rows/)
  expect(readMessages(cut.messages).text).not.toMatch(/ rows/)
  expect(filesOf(cut).map(({name, attachment}) => [name, String(attachment).trim()])).toEqual([
    ['reply.md', table(6000).trim()]
  ])
})

test('nor does one that an endnote follows', async () => {
  const rows = '| **a** | _b_ [c](https://a.b) |\n'.repeat(900)
  const {messages} = await render(`Intro[^a]\n\n[^a]: A note\n\n| A | B |\n|---|---|\n${rows}`)
  expect(readMessages(messages).text).toContain('A note')
  expect(messages.flatMap(({files = []}) => files.map(({name}) => name))).toEqual(['reply.md'])
})

describe('under a heap of 200 MB', () => {
  const node = (...args) => spawnSync(process.execPath, ['--max-old-space-size=200', ...args], {encoding: 'utf8'})
  const path = (relative) => new URL(`../../packages/${relative}`, import.meta.url)
  const withRender = (code) =>
    node('--input-type=module', '-e', `import {render} from '${path('remark-preset-peter/dist/index.js')}'\n${code}`)

  test('render refuses one byte over 32 MiB', () => {
    expect(
      withRender(`await render('a'.repeat(${32 * MIB + 1})).catch((error) => console.log(error.message))`).stdout
    ).toContain('32 MiB')
  })

  test('render takes exactly 32 MiB, and attaches all of it', () => {
    const {stdout} = withRender(`
      const {messages} = await render('Water the beds.\\n'.repeat(${2 * MIB}))
      console.log(messages.flatMap(({files = []}) => files).reduce((sum, file) => sum + file.attachment.length, 0))`)
    expect(Number(stdout.replace(/\x1b\[\d+m/g, ''))).toBeGreaterThanOrEqual(32 * MIB - 1)
  })

  test('the command refuses a file of 2 GiB without reading it all', () => {
    const folder = mkdtempSync(join(tmpdir(), 'peter-limit-'))
    onTestFinished(() => rmSync(folder, {recursive: true}))
    const file = join(folder, 'huge.txt')
    writeFileSync(file, '')
    truncateSync(file, 2048 * MIB)
    expect(node(fileURLToPath(path('peter-cli/dist/main.js')), 'render', file)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('32 MiB')
    })
  })
})
