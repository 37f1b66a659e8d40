// What the reader gets from a screen that asks for something. The files are captures of Claude Code 2.1.
import {readFileSync} from 'node:fs'
import {readTurnSync} from 'claude-code-output'
import {render} from 'remark-preset-peter'
import {describe, expect, test} from 'vitest'

const capture = (name) => readFileSync(new URL(`../fixtures/screens/${name}`, import.meta.url), 'utf8')
const shown = async (input) => (await render(input)).messages.map(({content}) => content).join('\n')
const RULE = '─'.repeat(60)
const DASHES = '╌'.repeat(60)
const INPUT = `\n\n${RULE}\n❯ \n${RULE}\n  ? for shortcuts\n`
const WAITS_WITH_PLAN = '✋ Claude is waiting for permission to carry out its plan.'
const PART = `${WAITS_WITH_PLAN} Only part of the plan was on the screen.`

describe.each(['txt', 'ansi'])('as .%s', (extension) => {
  const read = async (name) => (await shown(capture(`${name}.${extension}`))).replace(/[*`]/g, '')

  test.each([
    ['permission', '✋ Claude is waiting for permission to run a command.\n\n-# touch a.txt'],
    ['question', '✋ Claude is waiting for an answer: Add a test? (Yes / No)']
  ])('a %s follows what Claude said first', async (name, notice) => {
    const text = await read(name)
    expect([text.split('\n')[0], text.slice(text.indexOf('✋'))]).toEqual(['The answer is 42.', notice])
  })

  test('a request that was answered leaves no trace', async () => {
    expect(await read('allowed-by-hook')).toBe('Made it.')
    expect(await read('answered')).toBe(
      'Saved it in a.txt.\n\n-# Along the way:\n> The answer is 42.\n> \n> a: 1\n> b: 2'
    )
  })
})

describe('a plan', () => {
  test('is the answer, as Claude wrote it', async () => {
    const {answer, state} = readTurnSync(capture('plan.ansi'))
    expect(state).toBe('waiting')
    expect(answer).toMatch(/^# Add a health route\n\n## Context\n\n.* polls today opens a database/)
    expect(answer).toContain(
      '1. Add `GET /health` to **server.js**\n2. Add one test\n\n```\napp.get("/health", ok)\n```'
    )
    expect(answer).toMatch(/\| server.js \| route \|\n\nDo you want to keep the old probe\?$/)
    expect((await shown(capture('plan.ansi'))).split('\n').at(-1)).toBe(WAITS_WITH_PLAN)
  })

  test('opens the reply, and earlier text is a note', async () => {
    const text = await shown(capture('plan-classic.txt'))
    expect(text).toMatch(/^Add a health route\n/)
    expect(text.slice(text.indexOf('Do you'))).toBe(
      `Do you want to keep the old probe?\n\n${WAITS_WITH_PLAN}\n\n-# Along the way: The server has no probe yet.`
    )
  })

  test('that its pane cuts short says so', async () => {
    const boxes = Array.from({length: 9}, (_, index) => `- Pack box ${index + 1}`).join('\n')
    expect(await shown(capture('plan-long.txt'))).toBe(`Move house\n${boxes}\n\n${PART}`)
  })

  test('whose top has scrolled away says so', async () => {
    const screen = capture('plan-classic.txt')
    const text = await shown(screen.slice(screen.indexOf(' Steps')))
    expect([text.split('\n')[0], text.split('\n').at(-1)]).toEqual(['Steps', PART])
  })

  test('of hundreds of rows is whole', () => {
    const plan = Array.from({length: 300}, (_, index) => `- Pack box ${index}`)
    const dialog = [
      RULE,
      ' Ready to code?',
      '',
      " Here is Claude's plan:",
      DASHES,
      ...plan.map((row) => ` ${row}`),
      DASHES
    ]
    const screen = `❯ plan\n\n${dialog.join('\n')}\n\n Would you like to proceed?\n\n ❯ 1. Yes`
    expect(readTurnSync(screen)).toMatchObject({state: 'waiting', answer: plan.join('\n')})
  })

  test('in a box is read too', async () => {
    const box = (width, rows) => [
      `╭${'─'.repeat(width + 2)}╮`,
      ...rows.map((row) => `│ ${row.padEnd(width)} │`),
      `╰${'─'.repeat(width + 2)}╯`
    ]
    const plan = box(40, ['- Pack', '- Drive'])
    const rows = ['Ready to code?', '', "Here is Claude's plan:", ...plan, '', 'Would you like to proceed?', '❯ 1. Yes']
    expect(await shown(`> plan\n\n${box(44, rows).join('\n')}`)).toBe(`- Pack\n- Drive\n\n${WAITS_WITH_PLAN}`)
  })

  test('that was turned down ends the turn', async () => {
    expect(await shown(capture('plan-rejected.txt'))).toBe(
      'The server has no probe yet.\n\n🛑 Claude was interrupted before it finished.'
    )
  })
})

describe('a question', () => {
  const ask = (...rows) =>
    readTurnSync(`❯ ask\n\n${RULE}\n ☐ Top\n\n${rows.join('\n')}\n\nEnter to select · Esc to cancel`).notice

  test('among several is the one in view', async () => {
    expect(await shown(capture('question-several.txt'))).toBe(
      '✋ Claude is waiting for an answer: Which extras? (Search / Dark mode)'
    )
  })

  test('with previews lists whole labels, and nothing from the pane', () => {
    expect(
      ask(
        'Which header?',
        '',
        '❯ 1. Tall, with a     ┌──────────┐',
        '    title             │ [logo]   │',
        '  2. Slim             │ 3. Menu  │',
        '                      │ 1. Home  │',
        '                      └──────────┘',
        '',
        '                      Notes: press n to add notes'
      )
    ).toBe('Claude is waiting for an answer: Which header? (Tall, with a title / Slim)')
  })

  test('that is long, or has a list of its own, keeps its choices', () => {
    expect(ask('Why? '.repeat(400), '❯ 1. Yes', '  2. No')).toMatch(/(?:Why\? ){400}\(Yes \/ No\)$/)
    expect(ask('In this order?', '1. Pack', '2. Drive', '', '❯ 1. Yes', '  2. No')).toMatch(
      /: In this order\? 1\. Pack 2\. Drive \(Yes \/ No\)$/
    )
  })
})

test.each([
  ['model', 'Hello there.\n\n', 'Select model (Default (recommended) / Opus / Fable / Sonnet / Haiku)'],
  ['theme', '', 'Theme'],
  ['resume', '', 'Resume session']
])('the %s menu is named, and not drawn', async (name, answer, menu) => {
  expect(await shown(capture(`menu-${name}.txt`))).toBe(
    `${answer}✋ Claude Code is waiting for a choice in its terminal: ${menu}`
  )
})

describe('a limit', () => {
  const WEEKLY = "You've hit your weekly limit · resets Mar 2, 4pm (Europe/Oslo)"
  const WEEKLY_NOTICE =
    'Claude has reached its weekly usage limit. Try again when it resets (Mar 2, 4pm (Europe/Oslo)).'

  test.each([
    [
      "You've hit your monthly spend limit · raise it at claude.ai/settings/usage",
      /spend limit.*Raise it at claude.ai/
    ],
    [
      "You've hit your monthly spend limit · raise it at claude.ai/settings/usage · your weekly limit resets Sep 9 at 2pm",
      /spend limit.*Raise it.*\(Sep 9 at 2pm\)\.$/
    ],
    ["You've hit your individual spend limit · ask your admin for a higher limit", /spend limit.*Ask an admin/],
    ["You've hit your org's monthly spend limit · visit claude.ai/admin-settings/usage", /spend limit.*Ask an admin/],
    ["You've hit your team's shared budget · ask your admin to raise it", /spend limit.*Ask an admin/],
    [WEEKLY, /weekly usage limit.*resets \(Mar 2, 4pm \(Europe\/Oslo\)\)\.$/],
    ['You’ve hit your session limit · resets 3:45pm', /its usage limit.*\(3:45pm\)\.$/],
    ["You've hit your Sonnet limit · resets Mon 12:00am", /this model.*\/model.*\(Mon 12:00am\)\.$/],
    ["You've reached your Fable 5 limit. Run /usage-credits to continue", /this model/],
    ["You're out of usage credits. Switch to another model", /out of usage credits.*\/usage-credits/]
  ])('%s gets its advice as text, as an event and on a screen', (line, notice) => {
    const event = {type: 'result', subtype: 'success', is_error: true, result: line, api_error_status: 429}
    for (const input of [line, JSON.stringify(event), `❯ hi\n  ⎿  ${line}${INPUT}`, `❯ hi\n\n● ${line}${INPUT}`]) {
      expect(readTurnSync(input)).toMatchObject({state: 'failed', answer: '', notice: expect.stringMatching(notice)})
    }
  })

  test.each([
    ['a hint', `\n     /usage-credits to finish what you’re working on.${INPUT}`],
    [
      'its menu',
      `\n\n${RULE}\n What do you want to do?\n\n ❯ 1. Stop and wait for limit to reset\n   2. Upgrade your plan`
    ]
  ])('under a tool, and above %s, is one notice', async (_, rest) => {
    expect(await shown(`❯ go\n\n  Ran 1 shell command\n  ⎿  ${WEEKLY}${rest}`)).toBe(`⚠️ ${WEEKLY_NOTICE}`)
  })

  test('of the server is not blamed on the account', () => {
    const result = 'API Error: Server is temporarily limiting requests (not your usage limit)'
    expect(readTurnSync(JSON.stringify({type: 'result', subtype: 'success', is_error: true, result})).notice).toMatch(
      /rate limit/
    )
  })

  test.each(["You've hit your monthly spend limit.", "You've hit your weekly limit. Cook at home until Monday."])(
    'that an answer speaks of stays the answer: %s',
    (answer) => {
      for (const input of [answer, `❯ hi\n\n● ${answer}${INPUT}`])
        expect(readTurnSync(input)).toMatchObject({state: 'complete', answer})
    }
  )
})

test.each([
  ['after a blank row', '\n\nBoth are fresh.'],
  ['right under the table', '\nBoth are fresh.'],
  ['under a short row', '\n\n  Take either.\nBoth are fresh.']
])('a table survives a row that starts in column 0 %s', (_, tail) => {
  const box = ['┌──────┬─────┐', '│ Item │ Now │', '├──────┼─────┤', '│ Tea  │ £2  │', '└──────┴─────┘']
  for (const foot of ['', INPUT]) {
    const {answer} = readTurnSync(`● The prices:\n\n  ${box.join('\n  ')}${tail}${foot}`)
    expect(answer).toMatch(
      /^The prices:\n\n\| Item \| Now \|\n\| --- \| --- \|\n\| Tea \| £2 \|\n\n.*Both are fresh\.$/s
    )
  }
})
