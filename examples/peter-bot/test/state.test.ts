import {readdirSync, readFileSync, statSync} from 'node:fs'
import {join} from 'node:path'
import {expect, test} from 'vitest'
import {localFolder} from '../../../tests/support/local-folder.ts'
import {conversationId} from '../src/claude/options.ts'
import {State} from '../src/state.ts'

const fixture = readFileSync(new URL('fixtures/state-1.json', import.meta.url), 'utf8')

function fileWith(text) {
  const {root} = localFolder({'state.json': text})
  return {root, path: join(root, 'state.json')}
}

test.each([fixture, `\ufeff${fixture.replaceAll('\n', '\r\n')}`])(
  'version 1 is read and written back whole (%#)',
  (text) => {
    const {path} = fileWith(text)
    expect(new State(path, console.error).data).toEqual(JSON.parse(fixture))
    expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual(JSON.parse(fixture))
  }
)

test('a save puts a new file, which only its owner can read, in the place of the old', () => {
  const {root, path} = fileWith(fixture)
  const state = new State(path, console.error)
  const before = statSync(path)
  state.update('1', {model: 'haiku'})
  expect([statSync(path).ino === before.ino, statSync(path).mode & 0o077, readdirSync(root)]).toEqual([
    false,
    0,
    ['state.json']
  ])
})

test.each([
  ['is empty', '', 'is damaged'],
  ['is cut short', fixture.slice(0, 300), 'is damaged'],
  ['is null', 'null', 'is damaged'],
  ['has a bad time', fixture.replace('2026-12-28T09', 'Monday'), 'is damaged (entries.0.due'],
  ['has a bad schedule', fixture.replace('0 7 * *', '0 77 * *'), 'is damaged (entries.1.cron'],
  ['is newer', fixture.replace('"version": 1', '"version": 2'), 'has version 2']
])('a file that %s is kept, and refused in one line', (_, text, problem) => {
  const {path} = fileWith(text)
  expect(() => new State(path, console.error)).toThrow(`The state file ${path} ${problem}`)
  expect(() => new State(path, console.error)).toThrow(/^.*$/)
  expect(readFileSync(path, 'utf8')).toBe(text)
})

test('the ids of conversations never change', () => {
  // From Python's uuid5, of https://discord.com/channels/1 and of that with /2.
  expect([conversationId('1'), conversationId('1', '2')]).toEqual([
    'a534470e-e8ad-58ba-8c6e-1e57572013d6',
    '0dc58213-cc8a-5227-81ae-dc0d2eea1269'
  ])
})
