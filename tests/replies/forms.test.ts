import {render} from 'remark-preset-peter'
import {toSlack} from 'remark-preset-peter/slack'
import {toTelegram} from 'remark-preset-peter/telegram'
import {describe, expect, test} from 'vitest'

const fence = (lang, code) => `\`\`\`\`${lang}\n${code}\n\`\`\`\``

async function show(input, options = {}) {
  const {messages} = await render(input, options)
  return {
    text: messages.map(({content}) => content).join('\n'),
    files: messages.flatMap(({files = []}) => files).map(({name, attachment}) => [name, String(attachment)])
  }
}
const shown = async (input, options = {}) => (await show(input, options)).text

describe('blank lines between items', () => {
  const long = 'The ferry leaves from the north pier. '.repeat(4).trim()

  test.each([
    ['stay if an item is long', `- ${long}\n\n- Bring a coat.`],
    ['stay in a numbered list', `3. ${long}\n\n4. Bring a coat.`],
    ['are not added', `- ${long}\n- ${long}`],
    ['go between short items', '- Tea\n\n- Milk', '- Tea\n- Milk'],
    ['go in a nested list', `- Trip\n  - ${long}\n\n  - Coat\n- Home`, `- Trip\n  - ${long}\n  - Coat\n- Home`],
    [
      'stay before an item with code',
      `1. ${long}\n\n2. Run:\n   \`\`\`\n   ls\n   \`\`\``,
      `1. ${long}\n\n2. Run:\n\`\`\`\nls\n\`\`\``
    ]
  ])('%s', async (_, input, expected = input) => expect(await shown(input)).toBe(expected))

  test('a list of one number counts up across the gaps', async () => {
    expect(await shown(`1. ${long}\n\n1. ${long}`)).toBe(`1. ${long}\n\n2. ${long}`)
  })
})

describe('a rule', () => {
  const code = '```\nls\n```'

  test.each([
    ['before code', `Try it.\n\n---\n\n${code}`],
    ['after code', `${code}\n\n---\n\nThat lists them.`],
    ['around code', `Try it:\n\n---\n\n${code}\n\n---\n\nThat lists them.`]
  ])('is not drawn %s', async (_, input) => {
    for (const to of [render, toSlack, toTelegram])
      expect(JSON.stringify((await to(input)).messages)).not.toMatch(/─|divider/)
  })

  test('stays between two paragraphs, however near the code', async () => {
    expect(await shown(`${code}\nThat lists them.\n\n---\n\nLunch is at one.`)).toContain('them.\n\n────')
  })
})

describe('the start of long code', () => {
  const times = (count, write) => Array.from({length: count}, (_, at) => write(at)).join('\n')
  const body = (count, indent) => times(count, (at) => `${indent}total = total + weigh(parcels, ${at})`)
  const python = times(12, (at) => `# Van ${at}\n@cached\ndef van_${at}():\n${body(2, '  ')}\n\n${body(2, '  ')}\n`)

  test.each([
    ['ends before a function and its comment', python, 26],
    ['ends after a brace', times(12, (at) => `function van${at}() {\n${body(6, '  ')}\n}`), 24],
    ['ends between methods', `class Depot:\n${times(12, (at) => `  def van_${at}():\n${body(6, '    ')}\n`)}`, 24],
    ['keeps an else with its if', times(9, () => `if late:\n${body(5, '  ')}\nelse:\n${body(5, '  ')}`), 24],
    ['ends at line 30 if a block does', times(9, (at) => `def van_${at}():\n${body(9, '  ')}`), 30],
    ['is more than its imports', `${times(12, (at) => `import m${at}`)}\n\ndef van():\n${body(70, '  ')}`, 30],
    ['is more than a few lines', `limit = 3\n\ndef van():\n${body(70, '  ')}`, 30],
    ['is 30 lines where there are no blocks', body(80, ''), 30],
    ["is as long as the caller's limit", python, 13, {foldCode: {maxLines: 13}}]
  ])('%s', async (_, code, count, options = {}) => {
    const {text, files} = await show(fence('py', code.trim()), options)
    expect(text).toContain(`\`\`\`py\n${code.split('\n', count).join('\n')}\n\`\`\`\n-# First ${count} of`)
    expect(files).toEqual([['code.py', `${code.trim()}\n`]])
  })
})

describe('code that holds a fence', () => {
  const readme = '# Tides\n\nPrints the next high water.\n\n```sh\ntides --port dover\n```\n\nTimes are local.'

  test.each([
    ['a document', 'md', readme],
    ['a string', 'py', "parts = reply.split('```')"]
  ])('%s is shown whole on Discord, and attached exactly', async (_, lang, code) => {
    const {text, files} = await show(`Here is tides.${lang}:\n\n${fence(lang, code)}`)
    expect(text.replaceAll('\u200b', '')).toContain(`${code}\n\`\`\`\n-# `)
    expect(text).toMatch(/^-# (?!First).*`tides\.\w+`/m)
    expect(files).toEqual([[`tides.${lang}`, `${code}\n`]])
  })

  test('comes with its file if it is a patch', async () => {
    const patch = '--- a/a.md\n+++ b/a.md\n@@ -1 +1 @@\n-```\n+```sh'
    expect((await show(fence('diff', patch))).files).toEqual([['changes.diff', `${patch}\n`]])
  })

  test('needs no file where the chat can hold it', async () => {
    expect((await toTelegram(fence('md', readme))).messages.map(({text}) => text)).toEqual([readme])
  })

  test('two backticks are no fence', async () => {
    expect(await show(fence('rst', 'Run ``tides``.'))).toEqual({text: '```rst\nRun ``tides``.\n```', files: []})
  })
})

describe('a question', () => {
  const request = (...questions) =>
    JSON.stringify({
      session_id: 's',
      hook_event_name: 'PermissionRequest',
      tool_name: 'AskUserQuestion',
      tool_input: {questions}
    })
  /** Telegram gives the text, and its styles apart from it. */
  async function asked(...questions) {
    const [{text, entities = []}] = (await toTelegram(request(...questions))).messages
    return {text, marks: entities.map(({type, offset, length}) => `${type}:${text.slice(offset, offset + length)}`)}
  }

  test.each([
    ['Delete **all** of `tmp/**`?', 'Delete all of tmp/**?', ['bold:all', 'code:tmp/**']],
    ['Use (**only `a*b`**)?', 'Use (only a*b)?', ['bold:only ', 'code:a*b']],
    ['要删除**全部**文件吗？', '要删除全部文件吗？', ['bold:全部']]
  ])('%s has its bold and code drawn', async (question, plain, drawn) => {
    const {text, marks} = await asked({question, options: []})
    expect(text).toContain(`: ${plain}`)
    expect(marks).toEqual(expect.arrayContaining(drawn))
  })

  test('so have its choices, and each of several questions', async () => {
    const options = [{label: '`pnpm`', description: 'The **fast** one'}]
    const {text, marks} = await asked({question: 'Which **tool**?', options}, {question: 'When?', options: []})
    expect(text).not.toMatch(/[*`]/)
    expect(marks).toEqual(['bold:Which tool?', 'code:pnpm', 'bold:fast', 'bold:When?'])
  })

  test.each([
    'Is 2*3*4 or 2**3**4 meant?',
    'Lint **/*.ts and src/**/a/** too?',
    'Pass **kwargs and **options on?',
    'Pass **kwargs to src/** too?',
    'Keep _a_, *b*, ~~c~~, ||d|| and __init__?',
    'Drop <!-- this --> and <b>that</b>?',
    'Open [the notes](docs)?',
    'Tell @**sam** or @`kim`?',
    'Is ` ` or ``a`` or one ` right?'
  ])('%s keeps its signs', async (question) => {
    const {text, marks} = await asked({question, options: []})
    expect(text).toContain(`: ${question}`)
    expect(marks).toEqual([])
  })

  test('what is in bold stays inert', async () => {
    const question = 'Ask **them <@U123> and <!here> at [x](y.md) now**?'
    const {messages} = await toSlack(request({question, options: []}))
    const blocks = JSON.stringify(messages[0].blocks)
    expect(blocks).toContain('"text":"them <@U123> and <!here> at [x](y.md) now","style":{"bold":true}')
  })
})
