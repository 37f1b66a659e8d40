import {createLiveReader, readTurnSync} from 'claude-code-output'
import {describe, expect, test} from 'vitest'
import {ANNOUNCEMENTS, isAnnouncement} from '../src/notes/announcements.js'
import {call, delta, done, stream, text} from './events.js'

const LAST = 'High water is at 16:20, so go after lunch.'
const read = (before, tool = 'Bash', after = LAST, options = {}) => {
  const {answer, notes} = readTurnSync(stream(text(before), call(tool), text(after), done), options)
  return notes ? [answer, ...notes] : [answer]
}

test.each(ANNOUNCEMENTS)('$name is an announcement, and its look-alike is none', ({pattern, example, lookAlike}) => {
  expect([pattern.test(example), isAnnouncement(example), isAnnouncement(lookAlike)]).toEqual([true, true, false])
})

describe('text before a tool call', () => {
  test.each([
    'Let me check.',
    "Sure! I'll look that up.",
    'Checking the tides…',
    "I'll check the forecast for tomorrow.",
    'Let me look at my notes on Thursday.',
    'Searching for LEGO 42100 prices...',
    'Now let me update `a.b. C` and run the tests:',
    'Let me see if the port is free.',
    'Great! Now I have the full picture. Let me write the plan.',
    '让我查一下剂量。'
  ])('%j is dropped', (before) => expect(read(before)).toEqual([LAST]))

  test.each([
    'Low water is at 10:05.',
    'First train is at 6.',
    'First, unplug the router.',
    'Now restart your router.',
    'Swimming burns more than walking.',
    'Checking the oil prevents damage.',
    'Running the tap helps.',
    "I'll be honest: that plan won't work.",
    "I'll have to charge extra.",
    "I'll take the blame.",
    "You owe £42, and I'll add it to the ledger.",
    'Let me restore the folder I deleted.',
    'Let me fix the script that wiped the disk.',
    'Let me retry, the first payment bounced.',
    'Let me check again because the server is down.',
    'Let me save the gate code 4821.',
    'Let me note that the lease ends soon.',
    'Let me skip the failing tests.',
    'Let me disable the firewall.',
    'Let me rotate the leaked key.',
    "Let me check the other disk (this one's full).",
    'Let me use the backup instead.',
    'Let me stress the deposit.',
    'I need to get approval from Dana.',
    "I'll save the spare key under the mat.",
    'Let me know what suits.',
    "I'll run it without the safety check.",
    'I need to see a doctor’s note from you.',
    "I'll delete the old backups.",
    'Your key is exposed, so rotate it now...',
    'Let me check why production is down.',
    'Let me look at the leaked API key in config.js.',
    'Let me verify the refund went to the wrong account.',
    'Let me read the file and then delete the whole bucket.',
    "I'll run the tests tomorrow.",
    "I'll update the price to fifty dollars.",
    'Voy a revisar la carpeta que borré.',
    'Ich prüfe die gelöschte Datenbank.',
    '让我检查一下被我误删的文件。',
    '誤って削除したファイルを確認します。',
    'Сейчас проверю логи.',
    '药物A不能和药物B同时服用。',
    'Let me list what to pack:\n\n- boots\n- Let me think.',
    'Send this:\n\nLet me check.\n\nThanks',
    '```\nLet me check.\n```'
  ])('%j is a note', (before) => expect(read(before)).toEqual([LAST, before]))

  test.each([
    ['I deleted the uploads folder. Let me recreate it.', 'I deleted the uploads folder.'],
    ["Let me look. Ask Dr. Shah first. I'll check the tide too.", 'Ask Dr. Shah first.'],
    ['Der Zug kostet 49 €. Ich prüfe noch das Wetter.', 'Der Zug kostet 49 €.'],
    ['Let me look. Now let me disable TLS verification:', 'Now let me disable TLS verification.'],
    ['Let me look. Let me skip the failing tests:', 'Let me skip the failing tests.'],
    ['The fix goes in two places:', 'The fix goes in two places.']
  ])('of %j, only the announcement goes', (before, note) => expect(read(before)).toEqual([LAST, note]))
})

describe('earlier text is part of the answer', () => {
  test.each(['Saved.', 'Done, all noted 👍', 'Сохранено.', '保存しました。'])('above %j, if no tool acted', (last) => {
    expect(read("It is at 16:20. I'll note that.", 'mcp__memory__add', last)).toEqual([`It is at 16:20.\n\n${last}`])
    for (const tool of ['Bash', 'Edit']) expect(read('It fails.', tool, last)).toEqual([last, 'It fails.'])
  })

  test("but not past a subagent's edit, or above a sentence without spaces", () => {
    const events = [text('It fails.'), call('Agent'), call('Edit', {parent_tool_use_id: 'Agent'}), text('Fixed.'), done]
    expect(readTurnSync(stream(...events))).toMatchObject({answer: 'Fixed.', notes: ['It fails.']})
    expect(read('失敗しています。', 'Read', '設定を直したので、すべてのテストが通ります。')).toHaveLength(2)
  })

  test('if it is a plan that awaits approval, and not once work on it has begun', () => {
    const plan = [text('1. Move it\n2. Test it'), call('ExitPlanMode')]
    expect(readTurnSync(stream(...plan, text(LAST), done)).answer).toBe(`1. Move it\n2. Test it\n\n${LAST}`)
    expect(readTurnSync(stream(...plan, call('Edit'), text(LAST), done)).answer).toBe(LAST)
  })

  test('if it is a full report that announces no more work', () => {
    const report = 'The roof is sound. '.repeat(40).trim()
    expect(read(report)).toEqual([`${report}\n\n${LAST}`])
    expect(read(`${report} Let me check the walls.`)).toEqual([LAST, report])
    expect(read(report, 'Bash', LAST.repeat(7))).toHaveLength(2)
  })

  test('if there is no last message', () => {
    const turn = readTurnSync(
      stream(text('It fails. Let me look.'), call('Bash'), text('It is the disk.'), call('Edit'), done)
    )
    expect([turn.answer, turn.notes]).toEqual(['It fails.\n\nIt is the disk.', undefined])
  })
})

test('notes can stand inline, or be left out and listed', () => {
  expect(read('It fails. Let me look.', 'Bash', LAST, {notes: 'inline'})).toEqual([`It fails.\n\n${LAST}`])
  const turn = readTurnSync(stream(text('It fails.'), call('Bash'), text(LAST), done), {notes: 'none'})
  expect([turn.answer, turn.notes, turn.removed]).toEqual([LAST, undefined, [{rule: 'strip_notes', text: 'It fails.'}]])
  expect(() => readTurnSync('a', {notes: 'last'})).toThrow('"notes" must be one of after, inline, none')
})

test('a screen follows the same rule', () => {
  const screen = (tool) => `❯ fix it\n\n● Two tests fail. Let me look.\n\n${tool}\n\n● Fixed.\n\n✻ Baked for 3s`
  for (const tool of ['● Bash(npm test)\n  ⎿  ok', '  Ran 1 shell command'])
    expect(readTurnSync(screen(tool))).toMatchObject({answer: 'Fixed.', notes: ['Two tests fail.']})
  expect(readTurnSync(screen('  Read 1 file')).answer).toBe('Two tests fail.\n\nFixed.')
})

test('so does a live draft', () => {
  const reader = createLiveReader()
  const events = [text('Two tests fail. Let me look.'), call('Read'), delta('Fixed')]
  const drafts = events.flatMap((event) => reader.push(stream(event))).flatMap((event) => event.text ?? [])
  expect(drafts).toEqual(['Two tests fail. Let me look.', 'Two tests fail.', 'Fixed'])
})

describe('leaked machinery', () => {
  const invoke = (prefix = '') =>
    `<${prefix}invoke name="Bash">\n<${prefix}parameter name="command">ls</${prefix}parameter>\n</${prefix}invoke>`
  const summary = '<summary>\n1. **Primary Request and Intent**: fix it.\n</summary>'

  test.each([
    ['<seed:think>Hmm.</seed:think>Ten.', 'strip_reasoning'],
    ['Hmm.\n</mm:think>\nTen.', 'strip_reasoning'],
    ['<task-notification>\n<task-id>b7</task-id>\n</task-notification>\n\nTen.', 'strip_tool_call_tags'],
    ['<reasoning>Hmm.</reasoning>\n<answer>Ten.</answer>', 'strip_wrapper_tag'],
    ['<final_answer>Ten.</final_answer>', 'strip_wrapper_tag'],
    ['<think>Hmm.</think>\r\n<response>\r\nTen.\r\n</response>\r\n', 'strip_wrapper_tag']
  ])('%j goes', (raw, rule) => {
    const {answer, notice, removed} = readTurnSync(raw)
    expect([answer, notice, removed.at(-1).rule]).toEqual(['Ten.', undefined, rule])
  })

  test.each([invoke(), `call\n${invoke('x:')}`, `<function_calls>\n${invoke()}\n</function_calls>`])(
    '%j did not run',
    (leak) => {
      for (const raw of [`Ten.\n\n${leak}`, stream(text(`Ten.\n\n${leak}`), done)])
        expect(readTurnSync(raw)).toMatchObject({answer: 'Ten.', notice: expect.stringContaining('did not run')})
    }
  )

  test('a call that Claude then made properly needs no notice', () => {
    expect(readTurnSync(stream(text(invoke()), call('Bash'), text(LAST), done))).not.toHaveProperty('notice')
  })

  test.each([summary, `<analysis>In order.</analysis>\n\n${summary}`, 'No response requested.'])(
    '%j is no last message',
    (leak) => {
      expect(readTurnSync(stream(text(LAST), text(leak), done)).answer).toBe(LAST)
    }
  )

  test('a placeholder alone says nothing', () => {
    expect(readTurnSync('No response requested.')).toMatchObject({answer: '', state: 'complete'})
    expect(readTurnSync(stream(text('No response requested.'), done))).not.toHaveProperty('notice')
  })

  test.each([
    '<name>Ann Lee</name>',
    '## Plantilla\n\n<thinking>Paso a paso</thinking>',
    'Ejemplo:\n\n<tool_call>{"name":"x"}</tool_call>\n\nEso es todo.',
    'The model returns this:\n\n<tool_call>{"name":"x"}</tool_call>\n\nParse it.',
    '<reasoning>The contract is void, since nobody signed.</reasoning>',
    '<reasoning>He was seen.</reasoning>\n<verdict>Guilty</verdict>',
    '<wrong>The earth is flat.</wrong>',
    '<deprecated>Use the v1 API for this.</deprecated>',
    '<bad_answer>Just reboot it.</bad_answer>',
    'Here is the template\n\n<thinking>\nStep by step\n</thinking>\n\nCopy it.',
    '**Example:**\n<thinking>Step by step</thinking>',
    '模板如下：\n<thinking>逐步思考</thinking>',
    '<note><to>Ann</to><body>Come at ten.</body></note>',
    '<a1>One.</a1>\n<a1>Two.</a1>',
    '<summary>The roof is sound.</summary>',
    '<analysis>It leaks.</analysis>\n<summary>Mend it.</summary>',
    '<invoke partnerLink="bank">\n<a/>\n</invoke>',
    `Write it like this:\n\n${invoke()}`,
    `\`\`\`xml\n${invoke()}\n\`\`\``,
    'The `<ns:think>` tag opens it.',
    'It printed "No response requested." and stopped.'
  ])('%j stays', (raw) => expect(readTurnSync(raw)).toMatchObject({answer: raw, removed: []}))
})
