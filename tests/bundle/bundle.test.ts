import {execFile} from 'node:child_process'
import {promisify} from 'node:util'
import {expect, test} from 'vitest'
import {bundle} from './bundle.ts'
import {play, SCENES} from './scenes.js'

const unbundled = await play()

test.each(Object.entries(SCENES))('the scene "%s" is formatted, with no warning', (name, [, wanted]) => {
  const chats = unbundled.results[name]
  expect(chats.discord.messages[0].content).toContain(wanted)
  for (const {messages, warnings} of Object.values(chats)) {
    expect(messages).not.toEqual([])
    expect(warnings).toEqual([])
  }
})

test('processSync stamps times', () => {
  expect(unbundled.sync[0].content).toBe('The race starts tomorrow at 9am (<t:1806220800:R>).')
})

test('the limit on input counts bytes', () => {
  expect(unbundled.refusal).toMatch(/^RangeError: .*32 MiB/)
})

test('a bundle for Node gives the same messages, with Buffers for files', async () => {
  const {folder} = await bundle('node')
  const script = "import {play} from './scenes.mjs'; console.log(JSON.stringify(await play()))"
  const {stdout, stderr} = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], {
    cwd: folder,
    env: {...process.env, NODE_PATH: ''}
  })
  expect(stderr).toBe('')
  expect(JSON.parse(stdout)).toEqual({...unbundled, fileClasses: ['Buffer']})
})

test('a bundle for the browser builds with no polyfill, and imports nothing', async () => {
  expect((await bundle('browser')).imports).toEqual([])
})
