import {readTurnSync} from 'claude-code-output'
import {createMask} from 'mask-secrets'
import {describe, expect, test} from 'vitest'
import {madeUp, privateKey} from '../../mask-secrets/test/made-up.ts'
import {fixture} from './fixture.js'

const box = (columns) => `\n\n${'─'.repeat(columns)}\n❯ \n${'─'.repeat(columns)}\n  ? for shortcuts\n`
const DONE = '\n\n✻ Baked for 2s'
const SPINNER = '\n\n✻ Musing… (esc to interrupt)'

describe('a screen whose top has scrolled off', () => {
  const PRIVATE = 'DOOR=under-the-pot'

  describe.each([
    ['a diff', `      3  ${PRIVATE}\n      4 -PORT=3000\n      5 +PORT=4000`],
    ['output', `     ${PRIVATE}\n\n     All done here.`],
    ['output that was trimmed', `${PRIVATE}\n     PORT=3000`],
    ['output that the terminal cut', `     ${PRIVATE.padEnd(75, 'x')}\nxxx\n     PORT=3000`],
    ['one of several results', `       "a": "${PRIVATE}"\n     }\n  ⎿  {}`],
    ['a call', `  ${PRIVATE} \\\n  make)\n  ⎿  Built`],
    ['output under a pinned prompt', `❯ Go\n     ${PRIVATE}\n\n     PORT=3000`]
  ])('in %s', (_, rows) => {
    test.each([SPINNER, DONE, '', '\n  ⎿  Interrupted by user', '\n\n  Read 1 file'])(
      'shows only a notice above %j',
      (end) => {
        const turn = readTurnSync(rows + end + box(80))
        expect(turn).toMatchObject({format: 'terminal', answer: '', written: [], notice: expect.any(String)})
      }
    )

    test('shows the answer below', () => {
      const {answer, notes = [], state} = readTurnSync(`${rows}\n\n● It is at ten.${DONE}${box(80)}`)
      expect([answer, notes, state]).toEqual(['It is at ten.', [], 'complete'])
    })
  })

  test.each(['tool-edit-diff', 'v2.0-tool-edit-diff', 'v1.0-tool-edit-diff'])('%s shows no row of its diff', (name) => {
    const rows = fixture(`${name}/screen.ansi`).split('\n')
    const [call, answer] = ['Update', 'Fixed.'].map((word) => rows.findIndex((row) => row.includes(word)))
    expect(answer - call).toBeGreaterThan(9)
    for (let top = call; top < answer - 1; top++)
      expect(readTurnSync(rows.slice(top, answer).join('\n') + SPINNER + box(80)).answer).toBe('')
  })

  test.each([
    ['a list', '     - the last point\n  4. Go home.', 'Go home.'],
    ['code', '      total += 1\n      return total', 'return total'],
    ['numbered rows', '      3  PORT=3000\n\n  That is the file.', 'PORT=3000']
  ])('in an answer’s %s shows the rest', (_, rows, words) => {
    expect(readTurnSync(rows + DONE + box(80))).toMatchObject({
      state: 'scrolled',
      answer: expect.stringContaining(words)
    })
  })
})

describe.each([40, 80])('a key that wraps at %i columns', (columns) => {
  const KEYS = [
    ['sk-ant-api03-', 95],
    ['ghp_', 36],
    ['npm_', 36],
    ['https://discord.com/api/webhooks/12/', 68],
    ['https://hooks.slack.com/services/T01/B02/', 24],
    ['Authorization: Bearer 7', 40],
    ['', 30]
  ]
  const cut = (text, width) => text.match(new RegExp(`.{1,${width}}`, 'g')).map((row) => row.trim())
  const rows = (text, indent = '  ', spare = 0) => cut(text, columns - indent.length - spare).join(`\n${indent}`)
  const cells = (text) => cut(text, 24).map((cell, at) => `  │ ${at ? ' ' : 'a'} │ ${cell.padEnd(24)} │`)
  const edge = (left, middle, right) => `  ${left}───${middle}${'─'.repeat(26)}${right}`
  const PLACES = {
    prose: (text) => `● ${rows(text)}`,
    'prose that goes on in column 0': (text) => cut(`● ${text}`, columns).join('\n'),
    'a quote': (text) => `● It says:\n\n  ▎ ${rows(text, '  ▎ ')}`,
    code: (text) => `● Run:\n\n  import os\n  ${rows(`key = "${text}";`)}\n  print(key)`,
    'a cell': (text) =>
      [
        '● Keys:\n',
        edge('┌', '┬', '┐'),
        ...cells('Key'),
        edge('├', '┼', '┤'),
        ...cells(text),
        edge('└', '┴', '┘')
      ].join('\n'),
    'a call': (text) => `● ${rows(`Bash(echo ${text})`)}\n  ⎿  ${rows(text, '     ')}\n\n● Done.`,
    'a diff': (text) => `● Update(.env)\n  ⎿  Added 1 line\n      1 +${rows(text, '        +', 8)}\n\n● Done.`,
    'an earlier turn': (text) => `● ${rows(text)}\n\n❯ ${rows(text)}\n\n● Done.`,
    'a dialog': (text) =>
      `${'─'.repeat(columns)}\n Bash command\n\n   ${rows(text, '   ', 3)}\n\n Do you want to proceed?\n ❯ 1. Yes\n   2. No`
  }

  function expectMasked(screen, body, options) {
    const {tools, written, ...turn} = readTurnSync(screen, options)
    // `--raw` masks the rows as they were drawn.
    const all = JSON.stringify([turn, createMask(options?.secrets).prose(written.join('\n'))])
    const pieces = Array.from({length: body.length - 5}, (_, at) => body.slice(at, at + 6))
    expect(
      pieces.filter((piece) => all.includes(piece)),
      screen
    ).toEqual([])
    expect(all).not.toContain('\ufdd0')
    return turn
  }

  test.each(Object.entries(PLACES))('in %s is masked, with or without the input box', (name, draw) => {
    for (const [prefix, length] of KEYS)
      for (let before = 0; before < columns; before += 3)
        for (const end of name === 'a dialog' ? [''] : [DONE, DONE + box(columns)]) {
          const body = madeUp(length, `${before}`)
          const text = `${'word '.repeat(20).slice(0, before)} ${prefix}${body} now`.trim()
          const screen = `❯ Go\n\n${draw(text)}${end}`
          expectMasked(screen, body, {secrets: prefix ? true : {values: [body]}})
        }
  })

  test('is masked in rows that are too many to redraw', () => {
    const body = madeUp(95)
    const screen = `❯ Go\n\n● Start.\n${'  It goes on.\n'.repeat(5100)}  ${rows(`It is sk-ant-api03-${body}`)}${DONE}`
    expect(expectMasked(screen, body).answer).toContain('It is sk-ant-api03-••••\n```')
  })

  test('leaves one mask and one record, or stays if the mask is off', () => {
    const body = madeUp(95)
    const screen = `❯ Go\n\n● ${rows(`It is sk-ant-api03-${body} now.`)}${DONE}`
    const {answer, removed} = readTurnSync(screen)
    expect(answer).toMatch(/^It is sk-ant-api03-••••\snow\.$/)
    expect(removed.filter(({rule}) => rule === 'mask_token')).toHaveLength(1)
    expect(readTurnSync(screen, {secrets: false}).answer.replace(/\s/g, '')).toContain(body)
  })

  test('is masked if it is a private key', () => {
    const key = privateKey()
    const drawn = key.split('\n').map((line) => rows(line))
    expectMasked(`❯ Go\n\n● Here:\n\n  ${drawn.join('\n  ')}${DONE}`, key.split('\n').slice(1, -1).join(''))
  })
})

test.each(['not the old one.', 'Keep it safe.', 'client.connect()', 'S3_BUCKET=tides', 'ghp_'])(
  'a key that ends with its row does not take %j from the next',
  (start) => {
    const next = start === 'ghp_' ? start + madeUp(36, 'other') : start
    const {answer} = readTurnSync(`❯ Go\n\n● Use ghp_${madeUp(36)}\n  ${next}${DONE}`)
    expect(answer.replaceAll('\\', '')).toContain(`ghp_••••\n${start === 'ghp_' ? 'ghp_••••' : start}`)
  }
)

test('a word after a key that fills its last row stays', () => {
  const rows = `sk-ant-api03-${madeUp(101)}`.match(/.{38}/g).join('\n  ')
  expect(readTurnSync(`❯ Go\n\n● ${rows}\n  not this${DONE}${box(40)}`).answer).toBe('sk-ant-api03-•••• not this')
})
