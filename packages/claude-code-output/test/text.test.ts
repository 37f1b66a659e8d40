import {readTurn, readTurnSync} from 'claude-code-output'
import {expect, test} from 'vitest'

test.each([
  ['strip_reasoning', '<think>North pier?</think>\nTen.', 'Ten.'],
  ['strip_reasoning', '<THINKING>\n```js\nunclosed\n</THINKING>\n\nTen.', 'Ten.'],
  ['strip_reasoning', 'Nine.\n<think>No.</think><think>Later.</think>Ten.', 'Nine.\nTen.'],
  ['strip_reasoning', '<think>Morning! Bins tonight.', 'Morning! Bins tonight.'],
  ['strip_reasoning', 'They mean the pier.\n</think>\n\nTen.', 'Ten.'],
  ['strip_reasoning', '<reasoning>Hmm.</reasoning>Ten.', 'Ten.'],
  ['strip_tool_call_tags', '<tool_call>\n{"a":1}\n</tool_call>\n<tool_result>\nok\n</tool_result>\nTen.', 'Ten.'],
  ['strip_tool_call_tags', 'Ten <tool_call>{"name":"sa', 'Ten'],
  [
    'strip_ansi_codes',
    '\x1b[2K\x1b[1;32mDone\x1b[0m, see \x1b[4mhttps://a.example\x1b[24m\x1b[?25h',
    'Done, see https://a.example'
  ],
  ['strip_ansi_codes', '\x1b]0;title\x07Ten.\x1b[3', 'Ten.'],
  ['strip_citation_markers', 'In spring.\ue200cite\ue202turn2search7\ue201 Trams.', 'In spring. Trams.'],
  ['strip_citation_markers', 'In \ue200entity\ue202["city","Paris",0]\ue201【4:0†source】.', 'In Paris.'],
  ['strip_citation_markers', 'It <cite index="1-2">opened</cite>.', 'It opened.'],
  ['strip_cc_token_summary', 'Ten.\n\nTotal tokens: 1,247 | Cost: $0.003', 'Ten.'],
  ['strip_cc_token_summary', 'Ten.\n\nInput: 900 tokens\nOutput: 40 tokens\nCache: 0 tokens\nCost: $0.01', 'Ten.'],
  ['strip_cc_session_header', '╭───────╮\n│ Session: peter-main │\n╰───────╯\n\nTen.', 'Ten.'],
  ['strip_cc_status_lines', 'Session resumed\nCompacting conversation...\nTen.', 'Ten.'],
  ['strip_cc_permission_prompts', 'Allow Bash to run ls? [Y/n]\nTen.', 'Ten.'],
  ['strip_cc_tool_indicators', '├ Read src/a.ts\n⎿ Bash(ls)\nTen.', 'Ten.'],
  ['strip_cc_tool_indicators', '├ Bash ls -la\n└ TodoWrite\n\nTen.', 'Ten.'],
  ['strip_cc_tool_indicators', 'Ten.\n\n  mcp__notes__save', 'Ten.'],
  ['strip_cc_token_summary', 'Ten.\n\nInput: 900 tokens\nOutput: 40 tokens', 'Ten.'],
  ['strip_cc_token_summary', 'The API is up.\n\nTotal tokens: 1,247 | Cost: $0.003', 'The API is up.'],
  ['strip_tool_call_tags', '<tool_call>\n{"name":"tides"}\n\nTen.', 'Ten.'],
  ['strip_tool_call_tags', 'One moment:\n<tool_call>{}</tool_call>', 'One moment:'],
  ['strip_reasoning', '<think>hm</think> about ten.', 'about ten.'],
  ['strip_narration', "The agent is running; I'll report back.\n\nIt is done: ten.", 'It is done: ten.']
])('%s cleans %j', (rule, raw, answer) => {
  const turn = readTurnSync(raw)
  expect(turn.answer).toBe(answer)
  expect(new Set(turn.removed.map((removal) => removal.rule))).toEqual(new Set([rule]))
})

test.each([
  'Some models open with a <think> tag, written `<think>` in logs. Filter it.',
  'Wrap it in <think> and </think> first.',
  '<think> tags hold reasoning, up to </think>.',
  '```xml\n<thinking>\nplan\n</thinking>\n<tool_call>{}</tool_call>\n```',
  'The schema:\n\n<reasoning>why</reasoning>',
  '```ansi\n\x1b[31mred\x1b[0m\n```',
  'Markers look like `【4:0†source】`, unlike 【注意】.',
  'The hotel is booked.\n\nCost: £7.40',
  'The estimate:\n\nTotal tokens: 2,300\nCost: $7',
  'Total tokens: 1,247 | Cost: $0.003',
  'Input: 2 million tokens\nOutput: about 300\n\nContinuing the run would cost more.',
  'The buyer wrote back.\n\nApprove the £40 refund? (y/n)',
  '╭──────────╮\n│ Sale! 20% │\n╰──────────╯\n\nPrint that.',
  '├ Read the listings\n└ Write the report\n\nThose are the stages.',
  '● Milk\n● Eggs\n● Rice',
  '> Eat food.\n\n● Milk\n● Eggs',
  '● nginx.service - A web server\n   Active: running',
  'It looks like this:\n\n⏺ Bash(ls)\n  ⎿  a.txt\n\nThe second row is the result.',
  'It looks like this:\n\n```\n❯ hi\n\n● Hello\n\n✻ Worked for 3s\n```',
  "The build is running; I'll report back.\n\nThe tests are done.",
  'The model emits <tool_call>{"name":"x"}</tool_call> and waits.',
  'Qwen writes <tool_call> {json} instead.\n\nParse that.',
  '<thinking> holds the plan.\n\nClose it with </thinking> and answer.',
  'Two tags exist. <think> begins it. </think> ends it.',
  'Lay it out so:\n\n<thinking>\nSteps\n</thinking>\n<answer>42</answer>',
  'A call looks like this:\n\n<tool_call>{}</tool_call>',
  'A sample.\n\n    <thinking>\n    plan\n    </thinking>',
  'Close with:\n\n</think>\n\nThen answer.',
  'Your usage today\n\nInput tokens: 1,200\nOutput tokens: 300\nCost: $0.012',
  '**Yesterday**\nTotal tokens: 48,000\nCost: $1.20',
  'One call is cheap.\n\nCost: $0.002',
  'The plan is ready.\n\nAllow me to delete the file? (y/n)',
  'You want this tool.\n\nmcp__gcal__list_events',
  '● Online\n\n● Offline',
  '⏺ is the record button.',
  '⏺ Record\n⏹ Stop',
  '∴ x = 4\n\n● Check: 2x = 8',
  '> To be or not to be\n\n● Hamlet says it\n\nIt is in act 3.',
  '╭──────────╮\n│ > Start  │\n╰──────────╯\n\nThat is the menu.',
  `Vim\n${'─'.repeat(30)}\n1. Press Esc to exit insert mode\n2. Hit Enter to confirm`,
  `● Milk\n● Eggs\n${'─'.repeat(30)}`,
  `Shopping\n\n${'─'.repeat(30)}`,
  'It asks:\n\n Do you want to proceed?\n ❯ 1. Yes\n   2. No',
  'API Error: 429 Too Many Requests means that you are sending too fast.',
  'API Error: 404 {"a":1}\n\nThe route is missing. Send:\n\n{"path":"/v2"}',
  '{"type":"user","message":{"content":"hi"}}',
  '[{"type":"user","message":{"content":"hi"}}]',
  '{"type":"result","subtype":"success","value":3}',
  '{"type":"system","subtype":"init"}\n{"type":"result","subtype":"success"}\n\nThe first opens the stream.',
  'API Error: 500 would mean the service is down.',
  'Invalid API key errors come from a stale token.',
  '{"type":"result","score":3}',
  '{"type":"error","error":"Out of stock"}',
  'An event looks like this:\n{"type":"system","subtype":"init"}\nIt comes first.',
  '```json\n{"type":"result","subtype":"success","result":"Hi"}\n```'
])('the answer %j stays as it is', (raw) => {
  expect(readTurnSync(raw)).toEqual({
    agent: 'Claude Code',
    format: 'markdown',
    answer: raw,
    state: 'complete',
    tools: [],
    removed: []
  })
})

test.each([
  ['Invalid API key · Fix external API key', /Check its API key/],
  ['Not logged in · Please run /login', /Run \/login/],
  ['Credit balance is too low', /balance is too low\. Add credit/],
  ['Claude AI usage limit reached|1798200000', /usage limit/],
  ["You've hit your limit · resets 3pm (Europe/London)", /when it resets \(3pm/],
  ['API Error: 529 {"type":"error","error":{"type":"overloaded_error"}}', /overloaded just now \(HTTP 529\)\./],
  ['API Error: 500 Internal server error', /fault of its own/],
  ['API Error: Connection error.', /^Connection error.*Check the network/],
  ['API Error: Request timed out.', /timed out\. Check/],
  ['API Error: 400 Prompt is too long', /\(HTTP 400\)\. Run \/compact/],
  ['Prompt is too long', /\/compact/],
  ['Error: Reached max turns (2)', /--max-turns/],
  ['Execution error', /Try again/],
  [
    'API Error: 400 {"error":{"message":"Bad\\nimage"},"request_id":"r1"}',
    /^Claude Code stopped with an error \(HTTP 400\): Bad image$/
  ]
])('the error %j says what to do', (raw, notice) => {
  expect(readTurnSync(raw)).toMatchObject({answer: '', state: 'failed', notice: expect.stringMatching(notice)})
})

test('reasoning with no answer gets a notice, and empty input none', () => {
  expect(readTurnSync('<think>Hmm.</think>').notice).toMatch(/without giving an answer/)
  expect(readTurnSync(' \n\t\n ')).toEqual({
    agent: 'Claude Code',
    format: 'markdown',
    answer: '',
    state: 'complete',
    tools: [],
    removed: []
  })
})

test('a BOM and CRLF make no difference', () => {
  expect(readTurnSync('\ufeff\r\nOne.\r\n\r\nTwo.\r\n').answer).toBe('One.\n\nTwo.')
})

test.each([
  ['Hi', {from: 'yaml'}, /"from" must be one of auto, .* not 'yaml'/],
  ['Hi', {columns: 5}, /"columns" must be a whole number from 20 to 1000, not 5/],
  ['Hi', {columns: '80'}, /not '80'/],
  ['Hi', {from: 'json'}, /not Claude Code's json output: it looks like markdown/],
  ['Hi', {from: 'terminal'}, /not Claude Code's terminal output/],
  ['⏺ Hi', {from: 'stream-json'}, /it looks like terminal/],
  [undefined, {}, /must be a string/]
])('%j with %j is refused in one line', async (raw, options, message) => {
  const error = await readTurn(raw, options).catch((reason) => reason)
  expect(error.message).toMatch(message)
  expect(error.message).not.toContain('\n')
})

test('the size limit counts bytes', () => {
  expect(() => readTurnSync('é'.repeat(16 * 1024 * 1024 + 1))).toThrow('32 MiB')
})
