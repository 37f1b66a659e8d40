// Inputs that are made of very many tiny things, each of which could cost an object. A size counts bytes of UTF-8.
import {AWKWARD, BULKY, ORDINARY, onScreen} from './shapes.js'

const crowd =
  (unit, before = '', after = '') =>
  (size) =>
    before + unit.repeat((size - Buffer.byteLength(before + after)) / Buffer.byteLength(unit)) + after

/** As `crowd`, where no two may be alike. */
const numbered =
  (make, before = '', after = '') =>
  (size) => {
    const count = Math.floor((size - before.length - after.length) / Buffer.byteLength(make(9_999_999)))
    const batch = (from) =>
      Array.from({length: Math.min(1000, count - from)}, (_, at) => make(1e6 + from + at)).join('')
    return before + Array.from({length: Math.ceil(count / 1000)}, (_, at) => batch(1000 * at)).join('') + after
  }

const line = (value) => `${JSON.stringify(value)}\n`
const event = (type, ...content) => line({type, message: {role: type, content}})
const says = (text) => event('assistant', {type: 'text', text})
const calls = (id, input = {}, name = 'Read') => event('assistant', {type: 'tool_use', id: `t${id}`, name, input})
const INIT = line({type: 'system', subtype: 'init'})
const result = (text, more) => line({type: 'result', subtype: 'success', is_error: false, result: text, ...more})
const END = says('The beds are watered.') + result('The beds are watered.')
const delta = (text) =>
  line({type: 'stream_event', event: {type: 'content_block_delta', index: 0, delta: {type: 'text_delta', text}}})

/** A crowd in the place of `HERE`, which is inside a string of JSON. */
const inString = (unit, frame) => crowd(JSON.stringify(unit).slice(1, -1), ...frame.split('HERE'))
const inNote = (unit) => inString(unit, INIT + says('HERE') + calls(1) + END)
const inPlan = (unit) => inString(unit, INIT + calls(1, {plan: 'HERE'}, 'ExitPlanMode') + result(''))
const inDenial = (unit) =>
  inString(unit, result('No.', {permission_denials: [{tool_name: 'Bash', tool_input: {command: 'HERE'}}]}))
const inError = (unit) => inString(unit, result('API Error: 500 HERE', {is_error: true}))
const onRows = (unit) => crowd(unit, ...onScreen('HERE').split('HERE'))

const asks = (...questions) => INIT + calls(1, {questions}, 'AskUserQuestion')

const RAW = '\x1b[?2004h\x1b[1G● '
const KEY = `ghp_${'a1'.repeat(18)} `
// One such character makes every other take two bytes of memory.
const WIDE = '畑\n\n'

const LINES = {
  'short lines': crowd('ab\n', WIDE),
  'blank lines': crowd('\n', 'a', 'b'),
  'only blank lines': crowd('\n'),
  'short code lines': crowd('a\n', `${WIDE}\`\`\`\n`, '```'),
  'short code lines in CJK': crowd('畑\n', '```\n', '```'),
  'short words': crowd('a ', WIDE),
  'one wide word': crowd('a', WIDE),
  'words of CJK': crowd('畑'),
  accents: crowd('é'),
  CRLF: crowd('a\r\n', WIDE),
  'carriage returns': crowd('a\r', WIDE),
  'a patch with CRLF': crowd('+\r\n', '@@ -1 +1 @@\n'),
  spaces: crowd(' ', `${WIDE}a`, 'b'),
  'one long number': crowd('1', WIDE),
  'Arabic in one word': crowd('ب'),
  'overrides in code': crowd('\u202e', '```\n', '\n```'),
  tabs: crowd('a\t', WIDE),
  'em spaces': crowd('\u2003a\n'),
  controls: crowd('\x01', WIDE),
  '8-bit controls': crowd('\x85', WIDE),
  overrides: crowd('\u202ea'),
  'Arabic lines': crowd('ب\n'),
  'lines under a status': crowd('a\n', 'Total\n'),
  'status lines': crowd('✻ Brewed for 3s\n', '', '\nDone.'),
  backticks: crowd('` ', WIDE),
  fences: crowd('```\n', WIDE),
  addresses: crowd('http://a.bc '),
  mentions: crowd('@here <@1> '),
  entities: crowd('&lt;<&'),
  'an error of many lines': crowd('a\n', 'API Error: 500 '),
  'a trace': crowd('  at a (b.js:1:1)\n', 'Error: a\n')
}

const REMOVALS = {
  '<think>': crowd('<think>'),
  '<think> on each line': crowd('<think>\n'),
  'closed <think>': crowd('<think></think>', '', 'Done.'),
  '<think> between sentences': crowd('A.<think></think>\n', WIDE),
  'lines in <think>': crowd('a\n', '<think>', '</think>Done.'),
  'tool calls as text': crowd('<tool_call>{\n\n', '', 'Done.'),
  'spans in a wrapper': crowd('`a` ', '<answer>A. ', '</answer>'),
  comments: crowd('<!--a-->'),
  citations: crowd('【1†】'),
  'citations on lines': crowd('†\n'),
  'spans and a citation': crowd('``a', '†'),
  colours: crowd('\x1b[ma', WIDE),
  'colours on lines': crowd('\x1b[m\n', 'a', 'b'),
  'bare escapes': crowd('\x1b\n', 'a', 'b'),
  keys: crowd(KEY, WIDE),
  'passwords in addresses': crowd('://a:b1@c ', WIDE),
  'named values in a diff': crowd('+TOKEN=aB3dE5gH\n', '@@ a\n'),
  'quotes in an error': crowd('"a" ', 'Error: token="a b" '),
  'variables in an error': numbered((index) => `$A${index} `, 'Error: TOKEN=aB3dE5gH PASSWORD=A1 '),
  'error lines': crowd('Error: \n'),
  hunks: crowd('@@ \n\n'),
  'runs after a private key': crowd(`-----BEGIN ${'PRIVATE'} KEY-----${'a '.repeat(9000)}`),
  'one of each removal': crowd(
    'a',
    `${WIDE}Cost\r\n\x1b[1m<think>Is it dry, or not?</think>\nDry【1†the gardening guide】 ${KEY} a://b:aB3dE5gH@c\nError: TOKEN=aB3dE5gH7jK9\n\n`,
    '\n\n✻ Brewed for 3s'
  ),
  'one long escape': crowd('1', `${WIDE}\x1b[`),
  'one long wrapper': crowd('畑', '<answer>', '。</answer>'),
  'private keys': crowd(`-----BEGIN ${'PRIVATE'} KEY-----\n${'AB'.repeat(20)}\n`)
}

const EVENTS = {
  'empty objects': crowd('{},', '[', '{}]'),
  'empty lists': crowd('[],', '{"a":[', '[]]}'),
  'open brackets': crowd('['),
  'closed brackets': (size) => '['.repeat(size / 2) + ']'.repeat(size / 2),
  'lines of empty objects': crowd('{}\n'),
  'empty objects in a stream': crowd('{}\n', INIT, END),
  'blank lines in a stream': crowd('\n', INIT, END),
  'stray lines in a stream': crowd('a\n', INIT, END),
  'broken lines in a stream': crowd('{"\n', INIT, END),
  'unknown events': crowd('{"type":"a"}\n', INIT, END),
  'events in a list': crowd('{"type":"user"},', `[${INIT},`, `${result('Done.')}]`),
  'values in a tool call': crowd('{},', ...(INIT + calls(1, {list: ['HERE', 1]}) + END).split('"HERE",')),
  'blocks in a message': crowd(
    '{"type":"text","text":"a"},',
    ...(INIT + event('assistant', 'HERE', {})).split('"HERE",')
  ),
  'tool calls': numbered(calls, INIT, END),
  messages: numbered((index) => says(`Bed ${index}.`), INIT),
  'messages between tool calls': numbered((index) => says(`Bed ${index} is dry.`) + calls(index), INIT, END),
  'dense messages between tool calls': numbered(
    (index) => says(`${index}\n${'- _a_\n'.repeat(500)}`) + calls(1),
    INIT,
    END
  ),
  results: numbered((index) => result(`Bed ${index}.`), INIT),
  deltas: crowd(delta('a '), INIT),
  'lines in a result': inString('a\n', result('HERE')),
  'lines in a note': inNote('a\n'),
  'sentences in a note': inNote('Ab. '),
  'narration in a note': inNote('Let me look. '),
  'words in a note': numbered((index) => `w${index} `, ...(INIT + says('HERE') + calls(1) + END).split('HERE')),
  'sentences after a note': inString('Ab. ', INIT + says('Bed 4 is dry.') + calls(1) + says('HERE')),
  'filler after a note': inString('Perfect! ', INIT + says('Bed 4 is dry.') + calls(1) + says('HERE')),
  'lines in a plan': inPlan('a\n'),
  'backticks in a plan': inPlan('<!` '),
  'unseen signs in a plan': inPlan('\x7f'),
  'lines in a denied command': inDenial('a\n'),
  'unseen signs in a denied command': inDenial('\x7f'),
  'values in many tool calls': numbered((index) => calls(index, {list: Array(300).fill({})}), INIT, END),
  'values in a structured answer': crowd('[[]],', ...result('', {structured_output: ['HERE', 1]}).split('"HERE",')),
  'deep values in a structured answer': crowd(
    '1,',
    ...result('', {structured_output: 'HERE'})
      .replace('"HERE"', `${'['.repeat(90)}HERE1${']'.repeat(90)}`)
      .split('HERE')
  ),
  'short lines in a stream': crowd('abc\n', INIT, END),
  'lines of a log': crowd('a\n', `09:00:00 ${INIT}`),
  'prompts in a stream': crowd(line({type: 'user', message: {content: 'a'}}), INIT, END),
  'bare results': crowd('{"type":"result","is_error":false}\n', INIT, END),
  'many short messages': numbered((index) => says(`_${index}_`) + calls(index), INIT, END),
  'many plans': numbered((index) => calls(index, {plan: '\x7f'.repeat(110)}, 'ExitPlanMode'), INIT),
  choices: crowd(
    '{"label":"runner beans"},',
    ...asks({question: 'Which?', options: ['HERE', {label: 'b'}]}).split('"HERE",')
  ),
  'marks in a question': inString('`a` ', asks({question: 'HERE', options: []})),
  'lines in an edit': inString(
    'a\n',
    INIT +
      calls(1, {file_path: 'a', content: 'HERE'}, 'Write') +
      event('user', {type: 'tool_result', tool_use_id: 't1', content: ''}) +
      END
  ),
  'one wide message': inString(
    'a',
    INIT +
      says('Bed 4 is dry.') +
      calls(1) +
      says(`${WIDE}\r\n\x1b[1m<think>Is it dry, or not?</think>\n${KEY}HERE`) +
      result('')
  ),
  'words in an error': inError('a '),
  'lines in a tool result': inString(
    'a\n',
    INIT + calls(1) + event('user', {type: 'tool_result', tool_use_id: 't1', is_error: true, content: 'HERE'}) + END
  )
}

const SCREENS = {
  'blank rows': onRows('\n'),
  'coloured rows': onRows('  \x1b[1ma\n'),
  'colours in a row': onRows('\x1b[1ma'),
  'words in a row': onRows('  a'),
  'keys on a screen': onRows(`  ${KEY}\n`),
  prompts: onRows('❯ a\n\n● b\n\n'),
  'cursor moves': crowd('\x1b[1Ga', RAW),
  'raw rows': crowd('a\r\n', RAW),
  'raw marks on one cell': crowd('\u0301', `${RAW}a`),
  'raw colours': crowd(`${'\x1b[1ma\x1b[22mb'.repeat(99)}\r\n`, `${RAW}畑\x1b[3;4;9;38;2;100;100;100m`),
  'raw repeats of marks': crowd(`a${'\u0301'.repeat(1000)}\x1b[999b`, RAW),
  'raw rules': crowd(`${'─'.repeat(20)}\r`, RAW),
  'raw links': numbered((index) => `\x1b]8;;${index}\x07a`, RAW)
}

/** Those shapes count characters, and only roughly. */
const inBytes = (make) => (size) => make(Math.floor((0.99 * size * 1e6) / Buffer.byteLength(make(1e6)) / 1.05))

export const CROWDS = {
  ...LINES,
  ...REMOVALS,
  ...EVENTS,
  ...SCREENS,
  ...Object.fromEntries(
    Object.entries({...ORDINARY, ...AWKWARD, ...BULKY}).map(([name, make]) => [name, inBytes(make)])
  )
}
