import {symlinkSync} from 'node:fs'
import {join} from 'node:path'
import {pathToFileURL} from 'node:url'
import {remark} from 'remark'
import remarkLocalFiles from 'remark-local-files'
import {render} from 'remark-preset-peter'
import {toSlack} from 'remark-preset-peter/slack'
import {expect, onTestFinished, test, vi} from 'vitest'
import {localFolder, PNG} from '../../../tests/support/local-folder.ts'

const FILES = {
  'out/a.png': PNG,
  'out/my chart.png': PNG,
  'my chart.png': PNG,
  'old/a.png': PNG,
  '__a__.png': PNG,
  '100%.png': PNG,
  'report.pdf': '%PDF-1.7',
  'rows.csv': '\ufeffa,b\r\n1,2\r\n',
  'main.ts': 'run()\n'
}

async function send(reply, options) {
  const {root} = localFolder(FILES)
  const input = typeof reply === 'string' ? reply : reply(root)
  const result = await render(input, {plugins: [[remarkLocalFiles, {root}]], ...options})
  const shown = result.messages.map(({content, files = []}) => [content, ...files.map(({name}) => name)])
  return {...result, shown, files: result.messages.flatMap(({files = []}) => files)}
}

test.each([
  ['![](out/a.png)', 'a.png'],
  ['![](./out/../out/a.png)', 'a.png'],
  [(root) => `![](${root}/out/a.png)`, 'a.png'],
  [(root) => `![](${pathToFileURL(join(root, 'my chart.png'))})`, 'my_chart.png'],
  ['![](<my chart.png>)', 'my_chart.png'],
  ['![](my%20chart.png)', 'my_chart.png'],
  ['![](out/my chart.png)', 'my_chart.png'],
  ['![](my chart.png)', 'my_chart.png'],
  ['![](100%.png)', '100_.png'],
  ['![][1]\n\n[1]: out/a.png', 'a.png'],
  ['MEDIA: out/a.png', 'a.png'],
  ['MEDIA:out/a.png \r\n', 'a.png'],
  ['MEDIA: `out/a.png`', 'a.png'],
  ['MEDIA: "my chart.png"', 'my_chart.png'],
  ['MEDIA: <my chart.png>', 'my_chart.png'],
  ['MEDIA: out/a.png\n---', 'a.png'],
  ['MEDIA: my chart.png', 'my_chart.png'],
  ['MEDIA: __a__.png', '__a__.png'],
  [(root) => `MEDIA: file://${root}/out/a.png`, 'a.png']
])('%s is a picture under its lead-in', async (line, name) => {
  const {shown, files, warnings} = await send((root) => `Here:\n${typeof line === 'string' ? line : line(root)}`)
  expect(shown).toEqual([['Here:', name]])
  expect(files[0]).toMatchObject({attachment: PNG, contentType: 'image/png'})
  expect(warnings).toEqual([])
})

test('~ is the home folder', async () => {
  onTestFinished(() => vi.unstubAllEnvs())
  const {shown} = await send((root) => vi.stubEnv('HOME', root) && 'MEDIA: ~/out/a.png')
  expect(shown).toEqual([[undefined, 'a.png']])
})

test('a picture has its alt text, and the text after it comes after it', async () => {
  const {shown, files} = await send('Before:\n![Last week](old/a.png)\nAfter:\n![](out/a.png)')
  expect(shown).toEqual([
    ['Before:', 'a.png'],
    ['After:', 'a-2.png']
  ])
  expect(files.map(({description}) => description)).toEqual(['Last week', 'a-2.png'])
})

test('a file in a sentence or a list is named there, and sent once, at the end', async () => {
  const {shown} = await send(
    'See [the report](report.pdf):\n\n- ![a chart](out/a.png) first\n- [report.pdf](./report.pdf)'
  )
  expect(shown).toEqual([
    ['See the report (`report.pdf`):\n- a chart (`a.png`) first\n- `report.pdf`', 'report.pdf', 'a.png']
  ])
})

test('a text file keeps its bytes and stays text, and a MEDIA: line may send source code', async () => {
  const {shown, files} = await send('MEDIA: rows.csv\nMEDIA: main.ts')
  expect(shown).toEqual([['`rows.csv`\n`main.ts`', 'rows.csv', 'main.ts']])
  expect(files[0]).toEqual({name: 'rows.csv', attachment: Buffer.from(FILES['rows.csv'])})
})

test.each([
  'It is in [main.ts](main.ts).',
  'See [line 3](rows.csv#L3) and [the site](example.com/report.pdf).',
  'I wrote `out/a.png` and report.pdf.',
  '```\nMEDIA: out/a.png\n![](out/a.png)\n```',
  'Write `MEDIA: out/a.png` to send it.',
  'The line MEDIA: out/a.png sends it.',
  'Guess: ||![](out/a.png)||'
])('%j is left as it is', async (reply) => {
  const {messages, warnings} = await send(reply)
  expect({messages, warnings}).toEqual({messages: (await render(reply)).messages, warnings: []})
})

test('the root, and a file in it, may be a link', async () => {
  const {parent, root} = localFolder(FILES)
  symlinkSync(root, join(parent, '.alias'))
  symlinkSync('out/a.png', join(root, 'latest.png'))
  const plugins = [[remarkLocalFiles, {root: join(parent, '.alias')}]]
  const {messages} = await render(`MEDIA: latest.png\nMEDIA: ${root}/__a__.png`, {plugins})
  expect(messages[0].files.map(({name}) => name)).toEqual(['latest.png', '__a__.png'])
})

test('a chat without files says that the file is not there', async () => {
  const {root} = localFolder(FILES)
  const {messages, warnings} = await toSlack('MEDIA: rows.csv', {plugins: [[remarkLocalFiles, {root}]]})
  expect(messages).toMatchObject([{text: 'I could not attach rows.csv here.'}])
  expect(warnings).toEqual(['rows.csv was not sent: the chat takes no files'])
})

test('it works under plain remark', async () => {
  const {root} = localFolder(FILES)
  const file = await remark().use(remarkLocalFiles, {root}).process('Here:\nMEDIA: main.ts')
  expect(String(file)).toBe('Here:\n`main.ts`\n\n`main.ts`:\n\n```\nrun()\n\n```\n')
})

test('a missing root is the caller’s error', async () => {
  await expect(render('Hi', {plugins: [remarkLocalFiles]})).rejects.toThrow('needs the option `root`')
  const root = join(localFolder().root, 'none')
  await expect(render('Hi', {plugins: [[remarkLocalFiles, {root}]]})).rejects.toThrow('there is no such folder')
})

test.each([
  ['Send me a screenshot', 'It loads.', [['It loads.', 'image.png']]],
  ['Does the page load?', 'It loads.', [['It loads.']]],
  ['Send me a screenshot', 'It loads.\nMEDIA: out/a.png', [['It loads.', 'a.png']]]
])('after %j and %j, a tool’s last image is shown only if it is wanted', async (prompt, answer, expected) => {
  const call = (id, bytes) => [
    {type: 'assistant', message: {content: [{type: 'tool_use', id, name: 'mcp__browser__screenshot', input: {}}]}},
    {
      type: 'user',
      message: {
        content: [
          {
            type: 'tool_result',
            tool_use_id: id,
            content: [
              {type: 'image', source: {type: 'base64', media_type: 'image/png', data: bytes.toString('base64')}}
            ]
          }
        ]
      }
    }
  ]
  const events = [
    ...call('1', Buffer.from('earlier')),
    ...call('2', PNG),
    {type: 'assistant', message: {content: [{type: 'text', text: answer}]}},
    {type: 'result', subtype: 'success', result: answer}
  ]
  const {shown, files} = await send(events.map((event) => JSON.stringify(event)).join('\n'), {prompt})
  expect(shown).toEqual(expected)
  for (const {attachment} of files) expect(attachment).toEqual(PNG)
})

test.each([
  ['**MEDIA:report.pdf**', '**`report.pdf`**', 'report.pdf'],
  ['_MEDIA: report.pdf_', '*`report.pdf`*', 'report.pdf'],
  ['**MEDIA:** report.pdf', '`report.pdf`', 'report.pdf'],
  ['Done. MEDIA: rows.csv. Anything odd?', 'Done. `rows.csv`. Anything odd?', 'rows.csv'],
  ['I made a PDF MEDIA:report.pdf from main.ts', 'I made a PDF `report.pdf` from main.ts', 'report.pdf'],
  [(root) => `See MEDIA: ${root}/my chart.png, then rest.`, 'See `my chart.png`, then rest.', 'my_chart.png'],
  ['报告：MEDIA:report.pdf，请查收。', '报告：`report.pdf`，请查收。', 'report.pdf'],
  ['MEDIA: rows.csv and MEDIA: main.ts', '`rows.csv` and `main.ts`', 'rows.csv', 'main.ts'],
  ['MEDIA:rows.csv, MEDIA:main.ts\r\n', '`rows.csv`, `main.ts`', 'rows.csv', 'main.ts'],
  ['Get [the script](MEDIA:main.ts).', 'Get the script (`main.ts`).', 'main.ts'],
  ['Here:\n![](MEDIA: my chart.png)', 'Here:', 'my_chart.png']
])('the tag sends its file wherever it stands: %s', async (reply, ...message) => {
  expect(await send(reply)).toMatchObject({shown: [message], warnings: []})
})

test.each([
  '||MEDIA:rows.csv||',
  '||Look:\nMEDIA: rows.csv\nand see||',
  '<tg-spoiler>Look: MEDIA:rows.csv</tg-spoiler>',
  '||[rows](MEDIA:rows.csv)||'
])('nothing is sent from the spoiler %j', async (reply) => {
  expect(await send(reply)).toMatchObject({files: [], warnings: []})
})

test.each([
  'Run `echo MEDIA:rows.csv now`.',
  'Run <code>echo MEDIA:rows.csv</code>.',
  '> ```\n> MEDIA: rows.csv\n> ```',
  'The tag is MEDIA: and a path.\n`MEDIA: rows.csv`',
  'Type "MEDIA:rows.csv" to send it.',
  'SOCIAL MEDIA: rows.csv',
  'MULTIMEDIA:rows.csv',
  'MEDIA: Node.js is in the news',
  'MEDIA: ann@press.de',
  '**MEDIA:** https://a.example/kit.pdf'
])('%j keeps the word, and sends nothing', async (reply) => {
  const {shown, warnings} = await send(reply)
  expect({shown, warnings}).toEqual({shown: [[expect.stringContaining('MEDIA:')]], warnings: []})
})
