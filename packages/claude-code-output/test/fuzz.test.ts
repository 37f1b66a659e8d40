import {createLiveReader, readTurn, readTurnSync} from 'claude-code-output'
import fc from 'fast-check'
import {expect, test} from 'vitest'
import {fixture} from './fixture.js'

/** For a longer search: `FUZZ_RUNS=100000 npx vitest run fuzz --testTimeout 0`. */
const options = {seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 300)}
const RULE = '─'.repeat(40)

const fragments = fc.constantFrom(
  ...[
    '\n',
    '\n\n',
    '\n  ',
    '\n    ',
    '\n● ',
    '\n⏺',
    '\n❯ ',
    '\n> ',
    '\n  ⎿  ',
    '\n∷ ',
    '\n✻ Baked for 1s',
    '\n✻ Musing…'
  ],
  ...[
    `\n${RULE}`,
    '\n╭──╮',
    '\n│ ',
    '\n╰──╯',
    '┌──┬──┐',
    '├──┼──┤',
    '└──┴──┘',
    '│',
    '|',
    '|---|',
    '▎ ',
    '- ',
    '1. ',
    'a. '
  ],
  ...[
    'Bash(',
    ')',
    'Read 1 file',
    'API Error: 500',
    'Interrupted',
    '❯ 1. Yes',
    'Key: ',
    'word ',
    '日本語',
    '👨‍👩‍👧',
    '\ud83d'
  ],
  ...[
    '```',
    '"""',
    '**',
    '$$',
    '[',
    ']',
    '{',
    '}',
    '"',
    '\\',
    '\\frac',
    '<think>',
    '</think>',
    '<tool_call>',
    'https://a.b/'
  ],
  ...['\x1b[1m', '\x1b[0m', '\x1b[38;5;153m', '\x1b[31m', '\x1b[38;', '\x1b]8;;https://a.b\x07', '\x1b', '\r', '\ue200']
)
const soup = fc.array(fragments, {maxLength: 60, size: 'max'}).map((parts) => parts.join(''))

/** A real capture with a stretch swapped for noise. */
const damaged = (...paths) =>
  fc.tuple(fc.constantFrom(...paths.map(fixture)), fc.nat(), fc.nat(200), soup).map(([raw, at, length, noise]) => {
    const start = at % raw.length
    return raw.slice(0, start) + noise + raw.slice(start + length)
  })

// Under `auto` a fault in the screen reader is caught, so these name the format.
test('no screen makes the reader throw, or leaves an escape in the answer', () => {
  const screens = damaged('markdown-rich/screen.ansi', 'v1.0-table-wide-60/screen.txt', 'v2.0-table-wide-80/screen.txt')
  const property = fc.property(fc.oneof(soup, screens), (screen) => {
    expect(readTurnSync(`● ${screen}`, {from: 'terminal'}).answer).not.toContain('\x1b')
    expect(readTurnSync(screen, {from: 'markdown'}).answer).not.toContain('\x1b')
  })
  fc.assert(property, options)
})

test('no raw stream makes the reader throw', async () => {
  const property = fc.asyncProperty(damaged('tool-edit-diff/pty.raw'), async (raw) => {
    expect((await readTurn(raw, {from: 'terminal'})).format).toBe('terminal')
  })
  await fc.assert(property, {...options, numRuns: Math.ceil(options.numRuns / 50)})
})

test('the live reader agrees with the whole reader on damaged and misshapen events', () => {
  const value = fc.jsonValue({maxDepth: 2})
  const block = fc.record({
    type: fc.constantFrom('text', 'tool_use', 'tool_result', 'thinking'),
    text: fc.oneof(soup, value),
    id: value,
    name: value,
    content: value
  })
  const event = fc.record(
    {
      type: fc.constantFrom('assistant', 'user', 'result', 'system', 'stream_event'),
      message: fc.record({content: fc.oneof(value, fc.array(block, {maxLength: 3}))}),
      ...Object.fromEntries(
        ['subtype', 'result', 'event', 'errors', 'usage', 'permission_denials', 'is_error'].map((key) => [key, value])
      )
    },
    {requiredKeys: ['type']}
  )
  const events = fc.array(event, {maxLength: 6}).map((all) => all.map((item) => JSON.stringify(item)).join('\n'))
  const property = fc.property(fc.oneof(events, damaged('thinking/partial.jsonl')), (rest) => {
    const raw = `{"type":"system","subtype":"init"}\n${rest}`
    const reader = createLiveReader()
    for (const {text = ''} of reader.push(raw)) expect(text).not.toContain('\x1b')
    expect(reader.end()).toEqual(readTurnSync(raw, {from: 'stream-json'}))
  })
  fc.assert(property, options)
})

test('prose that is wrapped at any width comes back word for word', () => {
  const word = fc.stringMatching(/^[A-Z][a-z]{0,10}$/)
  const property = fc.property(
    fc.array(word, {minLength: 1, maxLength: 60, size: 'max'}),
    fc.integer({min: 30, max: 120}),
    (words, columns) => {
      const rows = ['●']
      for (const item of words) {
        if (rows.at(-1).length + 1 + item.length > columns) rows.push(' ')
        rows.push(`${rows.pop()} ${item}`)
      }
      const rule = '─'.repeat(columns)
      expect(readTurnSync(`${rows.join('\n')}\n\n${rule}\n❯\n${rule}`).answer).toBe(words.join(' '))
    }
  )
  fc.assert(property, options)
})
