import {execFileSync} from 'node:child_process'
import {once} from 'node:events'
import {appendFileSync, chmodSync, linkSync, renameSync, rmSync, symlinkSync, truncateSync} from 'node:fs'
import {createServer} from 'node:http'
import {join} from 'node:path'
import remarkLocalFiles from 'remark-local-files'
import {render} from 'remark-preset-peter'
import {toTelegram} from 'remark-preset-peter/telegram'
import {beforeEach, describe, expect, onTestFinished, test, vi} from 'vitest'
import {localFolder, PNG} from '../../../tests/support/local-folder.ts'
import {madeUp} from '../../mask-secrets/test/made-up.ts'

// The real calls, with a moment before each in which a test can change the folder.
const spy = vi.hoisted(() => ({calls: [], before: {}}))
vi.mock('node:fs/promises', async (original) => {
  const real = await original()
  const watched = ['realpath', 'lstat', 'open'].map((name) => [
    name,
    (...args) => {
      if (!spy.calls.includes(name)) spy.before[name]?.()
      spy.calls.push(name)
      return real[name](...args)
    }
  ])
  return {...real, ...Object.fromEntries(watched)}
})
beforeEach(() => {
  Object.assign(spy, {calls: [], before: {}})
})

const send = (root, reply, options) => render(reply, {plugins: [[remarkLocalFiles, {root}]], ...options})

async function expectRefusal({root}, path, why) {
  const {messages, warnings} = await send(root, `Before.\n\nMEDIA: ${path}\n\nAfter.`)
  expect(messages).toHaveLength(1)
  expect(messages[0].files).toBeUndefined()
  expect(messages[0].content.split(/\n+/)).toEqual(['Before.', `-# I could not attach \`${path}\`: ${why}.`, 'After.'])
  expect(warnings).toEqual([`I could not attach ${path}: ${why}.`])
}

async function listen(...where) {
  const requests = []
  const server = createServer((request, response) => requests.push(request.url) && response.end())
  await once(server.listen(...where), 'listening')
  onTestFinished(() => void server.close())
  return {requests, port: server.address().port}
}

const OUTSIDE = 'it is outside the folder that I may send from'
const HIDDEN = 'it is hidden, or in a hidden folder'
const SPECIAL = 'it is not an ordinary file'

test.each([
  ['a missing file', 'none.png', 'there is no such file'],
  ['a path through a file', 'a.png/b.png', 'there is no such file'],
  ['a dotfile', '.env', HIDDEN],
  ['a file in a dot-folder', 'out/.git/a.png', HIDDEN],
  ['an empty file', 'empty.png', 'it is empty'],
  ['a folder', './out', SPECIAL],
  ['a name that is too long', `${'a'.repeat(300)}.png`, 'it could not be read'],
  ['a pipe', 'x.png', SPECIAL, (path) => execFileSync('mkfifo', [path])],
  ['a socket', 'x.png', SPECIAL, (path) => listen(path)],
  ['a link out', 'x.png', OUTSIDE, (path) => symlinkSync('../root-2/secret.png', path)],
  ['a path through a link out', 'x.png/secret.png', OUTSIDE, (path) => symlinkSync('../root-2', path)],
  ['a link to a dotfile', 'x.png', HIDDEN, (path) => symlinkSync('.env', path)],
  ['a link to itself', 'x.png', 'it could not be read', (path) => symlinkSync('x.png', path)],
  ['a hard link', 'x.png', 'it is a hard link', (path, {outside}) => linkSync(join(outside, 'secret.png'), path)],
  [
    'a file over the limit',
    'a.png',
    'it is over this chat’s limit of 10 MB',
    (_, {root}) => truncateSync(join(root, 'a.png'), 10 * 2 ** 20 + 1)
  ]
])('%s costs one line, and is never opened', async (_, path, why, make) => {
  const folder = localFolder({'a.png': PNG, '.env': 'SECRET', 'out/.git/a.png': PNG, 'empty.png': ''})
  await make?.(join(folder.root, 'x.png'), folder)
  await expectRefusal(folder, path, why)
  expect(spy.calls).not.toContain('open')
})

test('a path that leads outside is not looked up, so the line is the same whether it exists or not', async () => {
  const folder = localFolder()
  for (const start of ['../root-2', 'out/../../root-2', folder.outside, `file://${folder.outside}`])
    for (const name of ['secret.png', 'none.png']) await expectRefusal(folder, `${start}/${name}`, OUTSIDE)
  expect(spy.calls).toEqual([])
})

test.skipIf(process.getuid?.() === 0)('a file that may not be read', async () => {
  const folder = localFolder({'a.png': PNG})
  chmodSync(join(folder.root, 'a.png'), 0)
  await expectRefusal(folder, 'a.png', 'it could not be read')
})

test('an image or a link is checked after it is decoded, and keeps its words', async () => {
  const {root, parent} = localFolder()
  const result = await send(root, '![A plan](%2e%2e/root-2/secret.png)\n\nSee [this](a%00.pdf) or [that](a%00.pdf).')
  expect(result.warnings).toEqual([
    `I could not attach %2e%2e/root-2/secret.png: ${OUTSIDE}.`,
    'I could not attach a%00.pdf: it could not be read.'
  ])
  expect(result.messages[0].content).toMatch(/^A plan\n+-# .*\n+See this .* or that .*\n+-# .*read\.$/)
  expect(JSON.stringify(result)).not.toContain(parent)
})

test('the line does not keep a sign-off in the reply', async () => {
  const {messages} = await send(
    localFolder().root,
    'See [the plan](a.pdf) for the order in which the rooms are painted.\n\nHope this helps!'
  )
  expect(messages[0].content).toMatch(/^See the plan .*\n+-# I could not attach/)
})

test('the line is in the reader’s language', async () => {
  const {messages} = await send(localFolder().root, 'MEDIA: a.png', {locale: 'de'})
  expect(messages[0].content).toBe('-# Ich konnte `a.png` nicht anhängen: Die Datei gibt es nicht.')
})

test('the eleventh file is not opened', async () => {
  const names = Array.from({length: 11}, (_, index) => `${index}.png`)
  const {root} = localFolder(Object.fromEntries(names.map((name) => [name, PNG])))
  const {messages, warnings} = await send(root, names.map((name) => `MEDIA: ${name}`).join('\n'))
  expect(messages.flatMap(({files = []}) => files.map(({name}) => name))).toEqual(names.slice(0, 10))
  expect(warnings).toEqual(['I could not attach 10.png: a reply holds at most 10 files and 100 MB.'])
  expect(spy.calls.filter((name) => name === 'open')).toHaveLength(10)
})

test('the size limit is the chat’s, and a reply has one too', async () => {
  const sizes = {'a.zip': 50 * 2 ** 20 + 1, 'b.zip': 50 * 2 ** 20, 'c.zip': 50 * 2 ** 20, 'd.zip': 1}
  const {root} = localFolder(Object.fromEntries(Object.keys(sizes).map((name) => [name, ''])))
  for (const [name, size] of Object.entries(sizes)) truncateSync(join(root, name), size)
  const {messages, warnings} = await toTelegram('[a](a.zip) [b](b.zip) [c](c.zip) [d](d.zip)', {
    plugins: [[remarkLocalFiles, {root}]],
    telegram: {files: true}
  })
  expect(messages[0].files.map(({name}) => name)).toEqual(['b.zip', 'c.zip'])
  expect(warnings.join()).toMatch(/a\.zip: .* limit of 50 MB.*d\.zip: a reply holds/)
})

test('a web address is never fetched', async () => {
  const {requests, port} = await listen(0, '127.0.0.1')
  const url = `http://127.0.0.1:${port}/a.png`
  const {messages, warnings} = await send(localFolder().root, `![](${url})\n\nMEDIA: ${url}`)
  expect(messages).toEqual([{content: `<${url}>\n\n<${url}>`, allowedMentions: {parse: []}}])
  expect([requests, warnings, spy.calls]).toEqual([[], [], []])
})

describe.each(['linux', 'darwin'])('on %s, a file is refused', (platform) => {
  const replace = (make) => (file, outside) => {
    rmSync(file)
    make(file, join(outside, 'secret.png'))
  }
  const swapFolder = (file, outside) => {
    renameSync(join(file, '..'), join(file, '../../moved'))
    symlinkSync(outside, join(file, '..'))
  }

  test.each([
    ['it becomes a link out', 'open', replace((file, secret) => symlinkSync(secret, file))],
    ['it becomes a hard link', 'open', replace((file, secret) => linkSync(secret, file))],
    ['it becomes a pipe', 'open', replace((file) => execFileSync('mkfifo', [file]))],
    ['it goes', 'open', replace(() => {})],
    ['it grows', 'open', (file) => appendFileSync(file, 'more')],
    ['its folder becomes a link out', 'open', swapFolder],
    ['its folder becomes a link out', 'lstat', swapFolder]
  ])('if %s just before %s', async (_, call, swap) => {
    const mocked = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform)
    onTestFinished(() => mocked.mockRestore())
    const folder = localFolder({'out/secret.png': 'public'})
    spy.before[call] = () => swap(join(folder.root, 'out/secret.png'), folder.outside)
    await expectRefusal(folder, 'out/secret.png', 'it changed while I was reading it')
  })
})

test.each(['utf8', 'utf16le'])(
  'a file in %s that holds a credential is refused, and never altered',
  async (encoding) => {
    const bytes = Buffer.from(`token: ghp_${madeUp(36)}\n`, encoding)
    const folder = localFolder({'setup.txt': bytes})
    await expectRefusal(folder, 'setup.txt', 'it holds a key or a password')
    const {messages} = await send(folder.root, 'MEDIA: setup.txt', {secrets: false})
    expect(messages[0].files[0].attachment).toEqual(bytes)
  }
)

test('a picture that a tool read from outside the folder is refused too', async () => {
  const image = {type: 'image', source: {type: 'base64', media_type: 'image/png', data: PNG.toString('base64')}}
  const events = [
    {type: 'assistant', message: {content: [{type: 'tool_use', id: '1', name: 'Read', input: {file_path: '/id.png'}}]}},
    {type: 'user', message: {content: [{type: 'tool_result', tool_use_id: '1', content: [image]}]}},
    {type: 'result', subtype: 'success', result: 'Here.'}
  ]
  const {messages} = await send(localFolder().root, events, {prompt: 'Show me the picture'})
  expect(messages).toEqual([{content: expect.stringContaining(`\`id.png\`: ${OUTSIDE}`), allowedMentions: {parse: []}}])
})
