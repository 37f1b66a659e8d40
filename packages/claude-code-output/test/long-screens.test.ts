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

describe('rows that are not redrawn stay as drawn, in a fence', () => {
  test.each([
    ['5,000 rows', serials(3000).flatMap((word) => [`${word} * 2`, ''])],
    ['128 KB', serials(2400).flatMap((word) => [`${word} * 2 ${'is a bed. '.repeat(4)}And so.`, ''])]
  ])('past %s', (_, rows) => {
    const {answer, state} = readTurnSync(turnOf(rows))
    const [redrawn, fenced, after] = answer.split('```')
    expect([state, after]).toEqual(['complete', ''])
    expect(found(answer)).toEqual(serials(rows.length / 2))
    expect(found(redrawn).length).toBeGreaterThan(2000)
    expect(fenced).toMatch(/^\nw\d+q \* 2/)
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

  test('that does little but erase is not played', async () => {
    const input = '\x1b[2J'.repeat(10_000) + raw(['Hello.'])
    await expect(readTurn(input, {from: 'terminal'})).rejects.toThrow('pass a capture of the screen')
    expect(await readTurn(input)).toMatchObject({
      answer: expect.stringContaining('Hello.'),
      warnings: [expect.stringContaining('could not be played')]
    })
  })
})
