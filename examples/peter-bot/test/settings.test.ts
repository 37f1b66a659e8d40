import {readFileSync} from 'node:fs'
import {resolve} from 'node:path'
import {parse} from 'dotenv'
import {expect, test} from 'vitest'
import {readSettings} from '../src/settings.ts'

const id = '123456789012345678'
const least = {DISCORD_TOKEN: 'secret.token', PETER_USERS: id}

test('each missing setting gets its own line', () => {
  expect(() => readSettings({PETER_USERS: ' '})).toThrow(/^DISCORD_TOKEN is not set: .+\nPETER_USERS is not set: .+$/)
})

test.each([
  ['PETER_USERS', 'chris'],
  ['PETER_USERS', ','],
  ['PETER_CHANNELS', '#general'],
  ['PETER_TIME_ZONE', 'Mars/Olympus'],
  ['PETER_TABLE_WIDTH', 'wide'],
  ['PETER_MAX_PROCESSES', '0'],
  ['PETER_PREVIEW', 'maybe'],
  ['PETER_ASK', 'Bash(git push:*)'],
  ['PETER_ASK', 'github'],
  ['PETER_LOCALE', 'Klingon'],
  ['PETER_STATE', '~/.peter-bot/state.json']
])('%s=%s is refused by name', (name, value) => {
  expect(() => readSettings({...least, [name]: value})).toThrow(new RegExp(`^${name} must`))
})

test('settings are read as people type them', () => {
  expect(
    readSettings({
      DISCORD_TOKEN: ' secret.token\r',
      PETER_USERS: `${id}, ${id}9,`,
      PETER_TIME_ZONE: 'europe/london',
      PETER_PREVIEW: 'TRUE',
      PETER_TOOLS: 'WebSearch, Bash(git log:*) mcp__brave-search'
    })
  ).toMatchObject({
    token: 'secret.token',
    users: [id, `${id}9`],
    timeZone: 'Europe/London',
    preview: true,
    tools: ['WebSearch', 'Bash(git log:*)', 'mcp__brave-search']
  })
})

test('without PETER_ASK nothing is asked for, and the sample lists some tools', () => {
  const sample = parse(readFileSync(new URL('../.env.example', import.meta.url)))
  expect([readSettings(least).ask, readSettings({...sample, ...least}).ask]).toEqual([
    [],
    expect.arrayContaining(['Bash'])
  ])
})

test('each bot and each shard has a state file of its own', () => {
  const env = {...least, DISCORD_TOKEN: `${btoa(id)}.secret`, XDG_STATE_HOME: '/state'}
  expect([env, {...env, SHARDS: '1'}].map((each) => readSettings(each).statePath)).toEqual([
    resolve(`/state/peter-bot/state-${id}.json`),
    resolve(`/state/peter-bot/state-${id}-1.json`)
  ])
})

test('a .env with a BOM, CRLF, spaces and another case asks for the same tools, and allows no new one', () => {
  const saved = parse('\ufeffPETER_ASK = BASH , edit,Webfetch \r\n\r\nPETER_TOOLS=bash\r\n')
  expect(readSettings({...least, ...saved})).toMatchObject({ask: ['Bash', 'Edit', 'WebFetch'], tools: ['bash']})
})
