import {readTurn} from 'claude-code-output'
import {describe, expect, test} from 'vitest'
import {fixture} from './fixture.ts'

const END = /\r\n?|\n/g

describe.each(['tool-edit-diff', 'v2.0-tool-edit-diff', 'v1.0-tool-edit-diff'])('the raw stream of %s', (name) => {
  const raw = fixture(`${name}/pty.raw`)
  const [first, ...lines] = raw.split(END)

  test.each([
    ['CRLF', raw.replace(END, '\r\n')],
    ['LF', raw.replace(END, '\n')],
    ['CR', raw.replace(END, '\r')],
    ['two kinds of line end', first + lines.map((line, at) => (at % 2 ? '\n' : raw.match(END)[0]) + line).join('')],
    ['a space at the end of each line', raw.replace(END, ' $&')]
  ])('reads the same with %s', async (_, saved) => {
    expect(await readTurn(saved)).toEqual(await readTurn(raw))
  })
})
