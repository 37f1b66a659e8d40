import {render} from 'remark-preset-peter'
import {toSlack} from 'remark-preset-peter/slack'
import {toTelegram} from 'remark-preset-peter/telegram'
import {expect, test} from 'vitest'

const hunk = (at, context = 1) =>
  `@@ -${at},${context + 1} +${at},${context + 1} @@\n${' same as before\n'.repeat(context)}-old\n+new\n`
const changed = (name, ...hunks) =>
  `diff --git a/${name} b/${name}\nindex 3f1a2b4..9c8d7e6 100644\n--- a/${name}\n+++ b/${name}\n${hunks.join('')}`
const reply = (patch) => `The diff:\n\n\`\`\`diff\n${patch}\`\`\``
const TWO = changed('a.js', hunk(1), hunk(9)) + changed('b.js', hunk(1))

async function show(patch, options = {}) {
  const {messages} = await render(reply(patch), options)
  const text = messages
    .map(({content}) => content)
    .join('\n')
    .replaceAll('\u00a0', ' ')
  return {
    text,
    code: Array.from(text.matchAll(/```\w*\n(.*?)```/gs), ([, code]) => code),
    files: messages.flatMap(({files = []}) => files).map(({name, attachment}) => [name, String(attachment)])
  }
}

test("spaces at the end of a header are no part of a file's name", async () => {
  const padded = TWO.replace(/^(?:diff|---|\+\+\+) .*/gm, '$&  ')
  expect((await show(padded)).text).toBe((await show(TWO)).text)
})

test('each file stands under its name and counts, and the untouched patch is attached', async () => {
  const {text, code, files} = await show(TWO)
  expect(text).toContain('**`a.js`** +2 −2\n```diff\n@@')
  expect(text).toContain('**`b.js`** +1 −1\n```diff\n@@')
  expect(code).toEqual([hunk(1) + hunk(9), hunk(1)])
  expect(files).toEqual([['changes.diff', TWO]])
})

test('a long patch is cut between hunks, and the files left out are named', async () => {
  const patch = [...'abcdef'].map((name) => changed(`${name}.js`, hunk(1, 7), hunk(50, 7))).join('')
  const {text, code, files} = await show(patch)
  expect(code).toEqual([hunk(1, 7) + hunk(50, 7), hunk(1, 7)])
  expect(text).toContain('-# 10 more lines')
  for (const name of 'cdef') expect(text.split('Not shown:')[1]).toContain(`- \`${name}.js\` +2 −2`)
  expect(files).toEqual([['changes.diff', patch]])
  expect((await show(patch, {prompt: 'show the whole diff'})).text.match(/^\+new$/gm)).toHaveLength(12)
})

test('past 30 names, the files are counted', async () => {
  const {text} = await show(Array.from({length: 60}, (_, at) => changed(`f${at}.js`, hunk(1, 7))).join(''))
  expect(text).toContain('and 27 more files')
})

test('a first hunk that fits no message is cut, and says by how much', async () => {
  const {text, code} = await show(changed('a.js', hunk(1, 200)))
  expect(code.join('').match(/\n/g)).toHaveLength(30)
  expect(text).toContain('-# 173 more lines')
})

test("a caller's limit is strict", async () => {
  expect((await show(TWO, {foldCode: {maxLines: 7}})).code).toEqual([hunk(1)])
  expect((await show(TWO, {foldCode: {maxLines: 2}})).code).toEqual(['@@ -1,2 +1,2 @@\n same as before\n'])
})

test('after a task, only the names are shown', async () => {
  const {text, code, files} = await show(TWO, {prompt: 'fix the build'})
  expect(text).toContain('- `a.js` +2 −2\n- `b.js` +1 −1')
  expect([code, files]).toEqual([[], [['changes.diff', TWO]]])
})

test.each([
  ['diff --git a/old one b/new\nsimilarity index 100%\nrename from old one\nrename to new\n', '`old one` → `new`'],
  ['diff --git a/x b/y\nsimilarity index 100%\ncopy from x\ncopy to y\n', '`x` → `y` (copy)'],
  [
    'diff --git a/a b.png b/a b.png\nindex 1..2 100644\nBinary files a/a b.png and b/a b.png differ\n',
    '`a b.png` (binary)'
  ],
  ['diff --git a/x b/x\nindex 1..2 100644\nGIT binary patch\nliteral 2\nJcmZQz0ssI600RI3\n\n', '`x` (binary)'],
  ['diff --git a/x b/x\nold mode 100644\nnew mode 100755\n', '`x` (mode 100644 → 100755)'],
  ['diff --git "a/caf\\303\\251" "b/caf\\303\\251"\nnew file mode 100644\nindex 0..1\n', '`café` (new)'],
  ['diff --git a/x b/x\ndeleted file mode 100644\n--- a/x\n+++ /dev/null\n@@ -1 +0,0 @@\n-a\n', '`x`** −1 (deleted)'],
  [changed('q.sql', '@@ -1 +1 @@\n--- a\n+++ b\n', hunk(9)), '`q.sql`** +2 −2'],
  [`--- x.c\t2027-01-01\n+++ x.c\t2027-01-02\n${hunk(1)}`, '`x.c`** +1 −1']
])('the headers %j say %s', async (part, label) => {
  expect((await show(part + TWO)).text).toContain(label)
})

test.each([
  ['a patch to apply', TWO, {prompt: 'give me a patch'}],
  ['a line that is no part of a diff', `${TWO}... and so on\n`, {}],
  ['one file with two lines of headers', `--- a/x\n+++ b/x\n${hunk(1)}${hunk(9)}`, {}]
])('%s stays as written', async (_, patch, options) => {
  expect(await show(patch, options)).toMatchObject({code: [patch], files: []})
})

test('a chat without files loses no line', async () => {
  const [{blocks}] = (await toSlack(reply(TWO))).messages
  const boxes = blocks[0].elements.filter(({type}) => type === 'rich_text_preformatted')
  expect(boxes.map(({elements}) => `${elements[0].text}\n`)).toEqual([
    changed('a.js', hunk(1), hunk(9)),
    changed('b.js', hunk(1))
  ])

  const [{text, entities}] = (await toTelegram(reply(TWO))).messages
  const {offset, length} = entities.find(({type}) => type === 'expandable_blockquote')
  expect(text.slice(offset, offset + length)).toBe(TWO.trimEnd())
  expect(text).toContain('b.js +1\u00a0−1\n@@')
})
