// Each fixture is a reply, with the messages that Discord gets for it beside it. In those, ␛ is the escape character.
import {readdirSync, readFileSync} from 'node:fs'
import {stripVTControlCharacters} from 'node:util'
import {render} from 'remark-preset-peter'
import {describe, expect, test} from 'vitest'

const folder = new URL('fixtures/', import.meta.url)
const read = (name) => readFileSync(new URL(name, folder), 'utf8')
const names = readdirSync(folder).flatMap((file) => (file.endsWith('.md') ? file.slice(0, -3) : []))

const options = {
  workflow: async () => ['\x1b[32m✓\x1b[0m fetch  1,204 rows', '\x1b[31m✗\x1b[0m index  timed out'],
  rule: {state: 'backup 3/3'}
}

async function sent(name, richFences) {
  const {messages, warnings} = await render(read(`${name}.md`), {richFences})
  expect(warnings).toEqual([])
  expect(messages.filter(({embeds, files}) => embeds || files)).toEqual([])
  return `${messages.map(({content}) => content).join('\n(next message)\n')}\n`
}

describe.each(names)('%s', (name) => {
  const expected = read(`${name}.txt`).replaceAll('␛', '\x1b')

  test('is drawn', async () => {
    expect(await sent(name, options)).toBe(expected)
  })

  test('reads the same without colour', async () => {
    const plain = stripVTControlCharacters(expected).replaceAll('```ansi', '```')
    expect(await sent(name, {...options, color: false})).toBe(plain)
  })
})

test('fences are drawn by default, and stay as written with the plugin off', async () => {
  expect(await sent('tree')).toContain('├─')
  expect(await sent('tree', false)).toBe(read('tree.md'))
})
