import {plainText} from 'mdast-chat'
import {remark} from 'remark'
import remarkGfm from 'remark-gfm'
import remarkJsonToSummary from 'remark-json-to-summary'
import {describe, expect, test} from 'vitest'
import {textForm} from '../../../tests/support/text-form.ts'

const fence = (json, info = 'json') => `\`\`\`${info}\n${json}\n\`\`\``
const times = (length, item) => Array.from({length}, (_, index) => item(index + 1))

function run(value, {prompt, gfm, ...options} = {}) {
  const processor = remark()
    .use(gfm ? [remarkGfm] : [])
    .use(remarkJsonToSummary, options)
  const tree = textForm(processor.runSync(processor.parse(value), {value, data: {prompt}}))
  return {blocks: tree.children, text: plainText(tree), markdown: processor.stringify(tree).trimEnd()}
}

describe('wording', () => {
  const weather = '{"location":"Tonbridge","temp_c":12.50,"windSpeedMph":4,"raining":false,"alert":null}'
  const told =
    '**Location**: Tonbridge\n**Temp (°C)**: 12.50\n**Wind speed (mph)**: 4\n**Raining**: no\n**Alert**: none'

  test.each([
    ['bare', weather],
    ['after a BOM', `\ufeff${weather}`],
    ['fenced', fence(weather)],
    ['fenced with no language', fence(weather, '')],
    ['in capitals with CRLF', fence(weather, 'JSON').replaceAll('\n', '\r\n')],
    ['with blank lines in it', weather.replaceAll(',', ',\n\n')],
    ['with a trailing comma', weather.replace('}', ',}')]
  ])('an object is labelled lines: %s', (_, input) => expect(run(input).markdown).toBe(told))

  test('ids keep their digits, keys their order, and names their spelling', () => {
    expect(run('{"userId":1234567890123456789,"2":"b","1":"a","iPhone":1,"a.md":2}').text).toBe(
      'User ID: 1234567890123456789\n2: b\n1: a\niPhone: 1\na.md: 2'
    )
  })

  test('bare JSON is read from the source, not from what markdown made of it', () => {
    expect(run(String.raw`{"glob":"*a* _b_","say":"\"hi\" C:\\x"}`).text).toBe('Glob: *a* _b_\nSay: "hi" C:\\x')
  })

  test('nested values are lists under their label', () => {
    const json = '{"wind":{"speed":4,"gusts":[9,12]},"data":{"user":{"name":"Sam"}},"tags":["a, b","c"],"notes":[]}'
    expect(run(json).markdown).toBe(
      '**Wind**\n\n* Speed: 4\n* Gusts: 9, 12\n\n**Data › User › Name**: Sam\n**Tags**: a, b; c\n**Notes**: empty'
    )
  })

  test.each([
    ['an array', '[{"qty":2,"name":"Fig"},{"qty":1,"name":"Date"}]'],
    ['JSON Lines', '{"qty":2,"name":"Fig"}\n{"qty":1,"name":"Date"}'],
    ['fenced JSON Lines', fence('{"qty":2,"name":"Fig"}\n{"qty":1,"name":"Date"}', 'jsonl')]
  ])('like objects are a table, with the name first: %s', (_, input) => {
    expect(run(input).markdown).toBe('| Name | Qty |\n| ---- | --- |\n| Fig  | 2   |\n| Date | 1   |')
  })

  test('unlike objects are a numbered list', () => {
    expect(run('[{"a":1},{"b":2}]').markdown).toBe('1. **a**: 1\n2. **b**: 2')
  })

  test.each([
    ['["Fig", "Date"]', 'Fig\nDate'],
    ['{"data":{"at":{"x":1,"y":2},"to":{"x":3,"y":4}}}', 'Data › At\nx: 1\ny: 2\nData › To\nx: 3\ny: 4'],
    ['[]', 'Nothing: the result is empty.'],
    [fence('{}'), 'Nothing: the result is empty.'],
    [String.raw`{"text":"{\"steps\":900}"}`, 'Text › Steps: 900'],
    [String.raw`{"note":"\u001b[1ma\u0000\ud800"}`, String.raw`Note: "a\u0000\ud800"`]
  ])('%s reads as %j', (input, text) => expect(run(input).text).toBe(text))

  test.each([false, true])('a URL is a link (GFM: %s)', (gfm) => {
    expect(run('Found:\n{"url":"https://e.example/a_b"}', {gfm}).markdown).toBe(
      'Found:\n\n**URL**: <https://e.example/a_b>'
    )
  })
})

describe('in a sentence', () => {
  test.each([
    ['It read {"temp":12,"wind":4} at *noon*.', 'It read (temp: 12, wind: 4) at *noon*.'],
    ['Was {"a":1}, now {"a":2}.', 'Was `{"a":1}`, now `{"a":2}`.'],
    ['Reading: {"temp":12,"wind":4}.', 'Reading:\n\n**Temp**: 12\n**Wind**: 4'],
    ['Reading:\n{\n  "temp": 12\n}\nWrap up.', 'Reading:\n\n**Temp**: 12\n\nWrap up.'],
    ['Got {"at":{"x":1,"y":2}}. All well.', 'Got\n\n**At**\n\n* x: 1\n* y: 2\n\nAll well.'],
    ['Send this: {"glob":"*a*"} and wait.', 'Send this: `{"glob":"*a*"}` and wait.'],
    ['- Shed {"temp":3}', '* Shed (temp: 3)']
  ])('%j', (input, markdown) => expect(run(input).markdown).toBe(markdown))

  test.each([
    'It gives `{"a":1}` back.',
    'As in [1] and [2, 3], {x} and {} are sets.',
    '[1]\n\nA note.',
    'Cut off: {"a":{"b":1},"c":',
    'Broken: {"a": oops, "c": {"d": 1}}',
    fence('{"a": 1, ...}')
  ])('%j is left as written', (input) => {
    expect(run(input).markdown).toBe(String(remark().processSync(input)).trimEnd())
  })
})

describe('code or data', () => {
  const data = fence('{"port":80}')
  const isCode = ({input = data, prompt = 'what is there?'}) =>
    run(input, {prompt}).blocks.some((node) => node.lang?.startsWith('json'))

  test.each([
    ['the prompt asks for JSON', {prompt: 'show me the JSON'}, {prompt: 'show me my ports'}],
    ['the prompt asks in Japanese', {prompt: 'JSON形式で'}, {prompt: 'in plain English, no JSON'}],
    ['the prompt asks for raw data', {prompt: 'the raw API response'}, {prompt: 'protein in raw chicken?'}],
    ['the prompt asks for code', {prompt: 'write the code'}, {prompt: "what's the door code?"}],
    ['the prompt holds JSON', {prompt: 'fix {"port":8}'}, {prompt: 'summarise this JSON {"port":8}'}],
    ['the reply holds code', {input: `${fence('ls', 'sh')}\n${data}`}, {input: `${fence('ok', '')}\n${data}`}],
    ['a file is named', {input: `In \`app.json\`:\n${data}`}, {input: `The JSON I got:\n${data}`}],
    ['it is called code', {input: `A Python dict:\n${data}`}, {input: `A python's diet:\n${data}`}],
    ['a heading says so', {input: `## Example\nShort.\n${data}`}, {input: `The example.\n\nA.\n\nB.\n${data}`}],
    ['the next line says so', {input: `${data}\nSave this and restart.`}, {input: `${data}\nSave water today.`}],
    ['the fence has a title', {input: fence('{"a":1}', 'json title=a')}, {input: fence('{"a":1}', 'text')}],
    ['it is a manifest', {input: '{"scripts":{"a":"b"}}'}, {input: '{"scripts":3}'}],
    ['it is a schema', {input: '{"type":"object","properties":{}}'}, {input: '{"type":"flat","properties":{}}'}],
    ['it has blanks', {input: '{"key":"YOUR_KEY"}'}, {input: '{"key":"your key is ready"}'}],
    ['it is a matrix', {input: `So:\n${fence('[[1,0],[0,1]]')}`}, {input: `So:\n${fence('["a","b"]')}`}],
    ['it is very deep', {input: `${'{"a":'.repeat(9)}1${'}'.repeat(9)}`}, {input: '{"a":{"a":{"a":1}}}'}]
  ])('it stays code when %s', (_, code, lookAlike) => {
    expect([isCode(code), isCode(lookAlike)]).toEqual([true, false])
  })

  test('bare JSON that is code gets a fence, and not a character changes', () => {
    const json = '{\n  "glob": "*a*",\n\n  "path": "C:\\\\x"\n}'
    expect(run(json, {prompt: 'as JSON'}).markdown).toBe(fence(json))
  })
})

describe('long data', () => {
  const object = (length) => JSON.stringify(Object.fromEntries(times(length, (n) => [`k${n}`, n])))

  test('25 values are shown; of more, the first 25, with all attached', () => {
    expect(run(object(25)).blocks).toHaveLength(1)
    const [lines, note, file] = run(object(26)).blocks
    expect(plainText(lines).split('\n').at(-1)).toBe('K25: 25')
    expect(plainText(note)).toBe('First 25 of 26 values. All of them are in data.json.')
    expect(file).toEqual({type: 'attachment', name: 'data.json', value: object(26)})
  })

  test('rows stay whole, and JSON Lines are attached as such', () => {
    const [table, note] = run(times(20, (n) => `{"a":${n},"b":1,"c":2}`).join('\n')).blocks
    expect(table.children).toHaveLength(9)
    expect(plainText(note)).toBe('First 24 of 60 values. All of them are in data.jsonl.')
  })

  test('the prompt or an option lifts the cap', () => {
    expect(run(object(26), {prompt: 'the full list'}).blocks).toHaveLength(1)
    expect(run(object(26), {maxValues: 26}).blocks).toHaveLength(1)
    expect(() => run('', {maxValues: 0})).toThrow('`maxValues` must be 1 or more')
  })
})

test('a letter whose case has a meaning keeps it', () => {
  expect(run('{"mW":5,"pH":7,"vitaminD":2}').text).toBe('mW: 5\npH: 7\nVitamin D: 2')
})

describe('in a chat without files', () => {
  const names = (count) => JSON.stringify(times(count, (index) => `bed ${index}`))
  function blocks(value, options) {
    const processor = remark().data('target', {files: false}).use(remarkJsonToSummary, options)
    return processor.runSync(processor.parse(value), {value}).children
  }

  test('5,000 values are told, and more stay whole as code', () => {
    expect(blocks(fence(names(5000)))[0].children).toHaveLength(5000)
    expect(blocks(fence(names(5001)))).toMatchObject([{type: 'code', value: names(5001)}])
  })

  test('the limit is for the whole reply', () => {
    expect(blocks(`${fence(names(3000))}\n\n${fence(names(3000))}`).map(({type}) => type)).toEqual(['list', 'code'])
  })

  test('`maxValues` lifts the limit', () => {
    expect(blocks(fence(names(5001)), {maxValues: Infinity})[0].children).toHaveLength(5001)
  })
})
