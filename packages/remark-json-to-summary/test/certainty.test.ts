import {plainText} from 'mdast-chat'
import {remark} from 'remark'
import remarkJsonToSummary from 'remark-json-to-summary'
import {expect, test} from 'vitest'

const fence = (json) => `\n\n\`\`\`json\n${json}\n\`\`\`\n\n`
const retries = fence('{"retries": 3, "verbose": true}')

function run(value, prompt = 'what is the state of it?') {
  const processor = remark().use(remarkJsonToSummary)
  return processor.runSync(processor.parse(value), {value, data: {prompt}})
}

test.each([
  ['French', `Colle ceci dans l'éditeur :${retries}`],
  ['Dutch, which shares words with English', `Dit is wat we in de editor zetten:${retries}`],
  ['Danish, which shares words with English', `For at have det slået til:${retries}`],
  ['Polish', `Wklej to do edytora:${retries}`],
  ['Thai', `วางสิ่งนี้:${retries}`],
  ['Indonesian, under it', `${retries}Tempel ini di editor Anda.`],
  ['two Italian words', `Incolla questo:${retries}`, 'come attivo i tentativi?'],
  ['two Italian words, after an English prompt', `Incolla questo:${retries}`, 'answer in Italian from now on'],
  ['Spanish that quotes English', `Si ves "the server did not answer", pega esto:${retries}`],
  ['a German lead-in under English', `That is the cause of it.\n\nTrag das bitte im Editor ein:${retries}`],
  ['an instruction', `Swap the old block for:${retries}`],
  ['an instruction in bold', `**Drop this in the editor:**${retries}`],
  ['an instruction with a full stop', `Replace the block with the one below.${retries}`],
  ['a purpose', `To turn them on:${retries}`],
  ['an instruction under it', `${retries}Stick that in the editor and restart.`],
  ['an instruction, though words were asked for', `Paste this:${retries}`, 'explain it in plain English'],
  ['a how-to question', retries, 'how do I turn on retries?'],
  ['a complaint about JSON', retries, 'why is there no JSON in the body?'],
  ['a key in code', `It is here:${retries}Raise \`retries\`.`],
  ['a key in a path', `It is here:${fence('{"net": {"port": 1}}')}The culprit is \`net.port\`.`],
  ['a key in quotes', `It is here:${retries}The culprit is "verbose".`],
  ['a bare key', `It is here:${fence('{"max_age": 1}')}Your max_age is too low.`],
  ['a key called a field', `It is here:${retries}The verbose field is the culprit.`],
  ['a key named in a list further down', `It is here:${retries}That is all.\n\n- \`retries\` is too low`],
  ['a word about types', `The port is a string there:${fence('{"port": "http"}')}`],
  ['old and new', `Old:${fence('{"a": 1}')}New:${fence('{"b": 1}')}`],
  ['a comparison in the prompt', `Mine:${retries}Yours:${retries}`, 'how do the two differ?'],
  ['a key spelt two ways across blocks', `Mine:${fence('{"userId": 4}')}Yours:${fence('{"user_id": 4}')}`],
  ['keys that differ in case', fence('{"name": "a", "Name": "b"}')],
  ['keys that differ between rows', fence('[{"dueAt": 1}, {"due_at": 2}]')],
  ['a repeated key', fence('{"id": 1, "id": 2}')],
  ['a value and a list of it', fence('[{"tag": "a"}, {"tag": ["a"]}]')],
  ['one item and two', fence('[{"tags": ["a, b"]}, {"tags": ["a", "b"]}]')],
  ['an empty list and an empty object', fence('[{"x": []}, {"x": {}}]')]
])('JSON stays code: %s', (_, value, prompt) => {
  const blocks = run(value, prompt).children.filter(({type}) => type === 'code')
  expect(blocks).toHaveLength(value.split('```json').length - 1)
})

test.each([
  ['{"a":"80","b":80}', 'a: "80"\nb: 80'],
  ['{"a":"yes","b":true,"c":"true"}', 'a: "yes"\nb: yes\nc: "true"'],
  ['{"a":"","b":null,"c":[],"d":"none"}', 'a: ""\nb: none\nc: empty\nd: "none"'],
  ['{"a":"Sam ","b":"Sam"}', 'a: "Sam "\nb: Sam'],
  ['{"id ":1,"id":2}', '"id ": 1\nID: 2'],
  ['{"a":[1,"1"]}', 'a: 1, "1"'],
  ['{"a":"007","b":1.10,"c":1e3}', 'a: 007\nb: 1.10\nc: 1e3'],
  ['{"template_c":1,"flow_f":2}', 'Template c: 1\nFlow f: 2'],
  ['{"plan_g":1,"sales_gb":2,"weight_g":3}', 'Plan g: 1\nSales gb: 2\nWeight (g): 3'],
  ['{"a":["x, y","z; w"]}', 'a\nx, y\nz; w']
])('%s keeps its values', (value, text) => {
  expect(plainText(run(value)).replaceAll('\n\n', '\n')).toBe(text)
})

test.each([
  `Here is what the hub says:${retries}`,
  `Hub status:${retries}`,
  `The café in Málaga has these:${retries}`,
  `It has had three retries, which is normal.${retries}`,
  `First:${fence('{"name": "Fig"}')}Second:${fence('{"name": "Date"}')}`
])('data is still told: %j', (value) => {
  expect(run(value).children.map(({type}) => type)).not.toContain('code')
})

const fencesLeft = (one, other, leadIn) =>
  run(`The shed has:${fence(one)}${leadIn}${fence(other)}`).children.filter(({type}) => type === 'code').length

test.each([
  ['{"tools": null}', '{"tools": []}', 'The barn has:', 2],
  ['{"bin": {"size": "5"}}', '{"bin": {"size": 5}}', 'The barn has:', 2],
  ['{"size": 5}', '{"size": 6}', 'It should be:', 2],
  ['{"size": 5}', '{"size": 6}', 'The barn has:', 0],
  ['{"size": 5}', '{"size": null}', 'The barn has:', 0],
  ['{"size": 5}', '{"lock": true}', 'It should be:', 1]
])('of %s and %s after %j, %i stay code', (one, other, leadIn, count) => {
  expect(fencesLeft(one, other, leadIn)).toBe(count)
})

test.each([
  ['charge_pct', 'Charge (%)'],
  ['diskPct', 'Disk (%)'],
  ['pct_full', '% full'],
  ['pctl', 'Pctl']
])('%s is labelled %s', (key, label) => expect(plainText(run(`{"${key}": 40}`))).toBe(`${label}: 40`))
