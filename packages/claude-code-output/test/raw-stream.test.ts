import {readTurn} from 'claude-code-output'
import {expect, test} from 'vitest'
import {fixture} from './fixture.ts'

const raw = fixture('tool-edit-diff/pty.raw')

test('a raw stream that was saved as text on Windows reads the same', async () => {
  expect(await readTurn(raw.replace(/\r\n?|\n/g, '\r\n'))).toEqual(await readTurn(raw))
})
