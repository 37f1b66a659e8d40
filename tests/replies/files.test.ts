// Files and pictures, from the tree to each chat's messages and the command's output.
import {spawnSync} from 'node:child_process'
import {fileURLToPath} from 'node:url'
import {attachment, embed, list, paragraph} from 'mdast-chat'
import {render, toApi} from 'remark-preset-peter'
import {toSlack} from 'remark-preset-peter/slack'
import {toTelegram} from 'remark-preset-peter/telegram'
import {describe, expect, test} from 'vitest'
import {localFolder, PNG} from '../support/local-folder.ts'

const picture = (name = 'a.png') => ({
  ...attachment(name, PNG, {mediaType: 'image/png', alt: 'Fares'}),
  value: 'Bus: £2'
})
const tree = (...children) => ({type: 'root', children})
const shown = ({messages}) =>
  messages.map(({content, text = content, files = []}) => [text, ...files.map(({name}) => name)])

const UPLOADS = {
  slack: (input, files = true) => toSlack(input, {slack: {files}}),
  telegram: (input, files = true) => toTelegram(input, {telegram: {files}})
}

describe.each(Object.entries({discord: render, ...UPLOADS}))('%s', (_, send) => {
  test('a picture has its bytes, its alt text and its text', async () => {
    const {messages} = await send(tree(paragraph('Fares:'), picture()))
    expect(messages[0].files).toEqual([
      {name: 'a.png', attachment: PNG, contentType: 'image/png', description: 'Fares', fallback: 'Bus: £2'}
    ])
  })

  test('a picture and the files after it end their message', async () => {
    const blocks = [paragraph('Fares:'), picture(), attachment('a.csv', 'a,b'), paragraph('So take the bus.')]
    expect(shown(await send(tree(...blocks)))).toEqual([['Fares:', 'a.png', 'a.csv'], ['So take the bus.']])
  })

  test('a picture in a list stays under its item', async () => {
    const steps = list([[paragraph('Open it'), picture()], [paragraph('Close it')]], 1)
    expect(shown(await send(tree(steps)))).toEqual([
      [expect.stringMatching(/Open it$/), 'a.png'],
      [expect.stringMatching(/Close it$/)]
    ])
  })

  test('any other file costs no message', async () => {
    const {messages} = await send(tree(paragraph('One.'), attachment('a.pdf', PNG), paragraph('Two.')))
    expect(messages).toMatchObject([{files: [{name: 'a.pdf'}]}])
  })
})

describe('Discord', () => {
  test('draws files above cards, so a picture after a card starts a message', async () => {
    const card = embed({title: 'Card'})
    expect((await render(tree(picture(), card, picture('b.png')))).messages).toMatchObject([
      {files: [{name: 'a.png'}], embeds: [{title: 'Card'}]},
      {files: [{name: 'b.png'}]}
    ])
  })

  test('gives up the order before any text leaves the chat', async () => {
    const result = await render(tree(paragraph('One.'), picture(), paragraph('Two.')), {discord: {maxMessages: 1}})
    expect(shown(result)).toEqual([['One.\n\nTwo.', 'a.png']])
  })

  test('has a request with the bytes and the alt text, and without the text', async () => {
    expect((await render(tree(picture()))).messages.map(toApi)).toEqual([
      {
        allowed_mentions: {parse: []},
        attachments: [{id: '0', filename: 'a.png', description: 'Fares'}],
        files: [{name: 'a.png', content: PNG.toString('base64'), encoding: 'base64'}]
      }
    ])
  })
})

describe.each(Object.entries(UPLOADS))('%s', (_, send) => {
  test('long code is a file, but only with `files`', async () => {
    const code = Array.from({length: 900}, (_, index) => `const value${index} = compute(${index})\n`).join('')
    const reply = `Here:\n\n\`\`\`js\n${code}\`\`\``
    const {messages} = await send(reply)
    expect(messages).toHaveLength(1)
    expect(messages[0].text).toContain('First 30 of 900 lines')
    expect(String(messages[0].files[0].attachment)).toBe(code)
    const without = (await send(reply, false)).messages
    expect(without.length).toBeGreaterThan(5)
    expect(without.filter((message) => 'files' in message)).toEqual([])
  })

  test('a message always has text, and at most ten files', async () => {
    const names = Array.from({length: 11}, (_, index) => `${index}.png`)
    expect(shown(await send(tree(...names.map(picture))))).toEqual([
      ['0.png', ...names.slice(0, 10)],
      ['10.png', '10.png']
    ])
  })

  test('`files` is true or false', async () => {
    await expect(send('Hi', 'no')).rejects.toThrow('must be true or false')
  })
})

test.each([
  ['Here:\nMEDIA: out/__a__*b*.png\nDone.', 'Here:\n`out/__a__*b*.png`\nDone.'],
  ['- MEDIA: C:\\out\\_a.png', '- `C:\\out\\_a.png`'],
  ['MEDIA: a.png\nMEDIA: b.png', '`a.png`\n`b.png`'],
  ['MEDIA: BBC and ITV were there.', 'MEDIA: BBC and ITV were there.'],
  ['MEDIA: TV/radio', 'MEDIA: TV/radio'],
  ['MEDIA: up 2.5', 'MEDIA: up 2.5'],
  ['MEDIA: see example.com', 'MEDIA: see example.com']
])('without the plugin, %j reads as %j', async (reply, content) => {
  expect(shown(await render(reply))).toEqual([[content]])
})

describe('peter --files', () => {
  const main = fileURLToPath(new URL('../../packages/peter-cli/dist/main.js', import.meta.url))
  const peter = (args, input = 'Here:\n![A dot](a.png)') =>
    spawnSync(process.execPath, [main, ...args], {input, encoding: 'utf8'})

  test.each(['discord', 'slack', 'telegram'])('prints a picture for %s, as a line or in base64', (to) => {
    const args = ['render', '--to', to, '--files', localFolder({'a.png': PNG}).root]
    expect(peter(args).stdout).toBe(`Here:\n📎 a.png (${PNG.length} bytes): A dot\n`)
    const [{files, attachments = files}] = JSON.parse(peter([...args, '--json']).stdout).messages
    expect(files).toMatchObject([{name: 'a.png', content: PNG.toString('base64'), encoding: 'base64'}])
    expect(attachments[0].description).toBe('A dot')
  })

  test('a request gets the folder of the flags, and cannot name another', () => {
    const {root, outside} = localFolder({'a.png': PNG})
    const input = 'MEDIA: secret.png'
    const requests = [
      {input: 'MEDIA: a.png', to: 'telegram', telegram: {maxChars: 200}},
      {input, files: outside},
      {input, root: outside},
      {input, plugins: [['remark-local-files', {root: outside}]]},
      {input, plugins: [{settings: {root: outside}}]}
    ]
    const {stdout} = peter(
      ['render', '--jsonl', '--files', root],
      requests.map((one) => JSON.stringify(one)).join('\n')
    )
    const [first, ...others] = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    expect(first.messages[0].files[0].content).toBe(PNG.toString('base64'))
    expect(others.map(({error, messages}) => (error ? 'error' : messages[0].files))).toEqual([
      'error',
      'error',
      'error',
      undefined
    ])
  })

  test('a folder that is not there is a wrong command line', () => {
    expect(peter(['render', '--files', `${localFolder().root}/none`])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--files takes a folder')
    })
  })
})
