import {readTurn, readTurnSync} from 'claude-code-output'
import {describe, expect, test} from 'vitest'

const RULE = '─'.repeat(60)
const INPUT = `\n\n${RULE}\n❯ \n${RULE}\n  ? for shortcuts\n`
const serials = (count) => Array.from({length: count}, (_, index) => `w${index}q`)
const found = (text) => text.match(/w\d+q/g)
const turnOf = (rows) => `❯ hi\n\n● ${rows.join('\n  ')}${INPUT}`

test.each([
  ['two million characters', Array(3000).fill('old '.repeat(200))],
  ['50,000 rows', Array(51_000).fill('old')]
])('after %s the last turn is read, and a turn that long is kept as text', (_, rows) => {
  const old = `❯ before\n\n● ${rows.join('\n  ')}\n`
  expect(readTurnSync(`${old}\n${turnOf(['Hello.'])}`)).toMatchObject({answer: 'Hello.', state: 'complete'})
  expect(readTurnSync(old + INPUT).answer.match(/old/g).length).toBe(rows.join(' ').match(/old/g).length)
})

const LOG = ['● Bash(cat log)', '  ⎿  start', ...Array(51_000).fill('     line')].join('\n')

test('an answer below 50,000 rows of a tool is read, with a warning', () => {
  expect(readTurnSync(`❯ hi\n\n${LOG}\n\n● Hello.${INPUT}`)).toMatchObject({
    answer: 'Hello.',
    state: 'complete',
    warnings: [expect.stringContaining('first steps')]
  })
})

test('blank rows below a screen do not count', () => {
  expect(readTurnSync(turnOf(['Hello.']) + '\n'.repeat(200_000))).toEqual(readTurnSync(turnOf(['Hello.'])))
})

describe('rows that are not redrawn stay as drawn, in a fence', () => {
  test.each([
    ['5,000 rows', serials(3000).flatMap((word) => [`${word} * 2.`, ''])],
    ['128 KB', serials(2400).flatMap((word) => [`${word} * 2 ${'is a bed. '.repeat(4)}And so.`, ''])]
  ])('past %s', (_, rows) => {
    const {answer, state} = readTurnSync(turnOf(rows))
    const [redrawn, fenced, after] = answer.split('```')
    expect([state, after]).toEqual(['complete', ''])
    expect(found(answer)).toEqual(serials(rows.length / 2))
    expect(found(redrawn).length).toBeGreaterThan(2000)
    expect(fenced).toMatch(/^\nw\d+q \* 2/)
  })

  const items = serials(5200).map((word) => `- ${word}`)

  test('with the addresses of their links', () => {
    const link = 'Get it \x1b]8;;https://a.example/\x07here\x1b]8;;\x07.'
    expect(readTurnSync(turnOf([...items, '', link])).answer).toMatch(
      /^- w0q\n.*\nGet it here\. \(https:\/\/a\.example\/\)\n```$/s
    )
  })

  test('without reasoning', () => {
    const input = `❯ hi\n\n● <thinking>private</thinking>\n\n  Looking.\n\n● ${items.join('\n  ')}${INPUT}`
    expect(readTurnSync(input).answer).toMatch(/^```\nLooking\.\n```\n\n- w0q/)
  })

  test.each([
    ['a table', ['┌───────┐', ...serials(6000).map((word) => `│ ${word.padEnd(6)}│`), '└───────┘']],
    ['code', serials(3000).flatMap((word) => [`\x1b[34mlet\x1b[0m ${word} // Why.`, ''])]
  ])('and %s is not cut in two', (_, rows) => {
    const {answer} = readTurnSync(turnOf(['Here it is.', '', ...rows]))
    expect(
      answer
        .split('```')
        .map((part) => found(part)?.length ?? 0)
        .filter(Boolean)
    ).toEqual([found(rows.join()).length])
  })

  test('a long note takes nothing from the answer', () => {
    const note = serials(6000).join('\n\n  ')
    const {answer} = readTurnSync(`❯ hi\n\n● ${note}\n\n● Bash(ls)\n  ⎿  a\n\n● \x1b[1mDone\x1b[0m at last.${INPUT}`, {
      notes: 'inline'
    })
    expect(found(answer)).toEqual(serials(6000))
    expect(answer).toMatch(/```\n\n\*\*Done\*\* at last\.$/)
  })
})

describe('a raw stream', () => {
  const raw = (rows) => `\x1b[?2004h\x1b[1G${turnOf(rows).replaceAll('\n', '\r\n')}`

  test('whose turn outgrows the scrollback says so, and keeps the end', async () => {
    const {state, notice, answer} = await readTurn(raw(serials(21_000)))
    expect([state, found(answer).at(-1)]).toEqual(['scrolled', 'w20999q'])
    expect(notice).toMatch(/scrolled/)
  })

  test('whose earlier turns outgrow it is complete', async () => {
    const input = `❯ before\r\n\r\n● ${'old\r\n  '.repeat(21_000)}\r\n${raw(['Hello.'])}`
    expect(await readTurn(input)).toMatchObject({state: 'complete', answer: 'Hello.'})
  })

  test('whose tool output outgrows it is complete', async () => {
    const input = `\x1b[?2004h\x1b[1G❯ hi\n\n${LOG.slice(0, 210_000)}\n\n● Hello.${INPUT}`.replaceAll('\n', '\r\n')
    expect(await readTurn(input)).toMatchObject({state: 'complete', answer: 'Hello.'})
  })

  test('that does little but erase is not played', async () => {
    const input = '\x1b[2J'.repeat(10_000) + raw(['Hello.'])
    await expect(readTurn(input, {from: 'terminal'})).rejects.toThrow('pass a capture of the screen')
    expect(await readTurn(input)).toMatchObject({
      answer: expect.stringContaining('Hello.'),
      warnings: [expect.stringContaining('could not be played')]
    })
  })
})
