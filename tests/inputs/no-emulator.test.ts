// xterm reads `window` as it loads, which a Web Worker lacks.
import {readTurn} from 'claude-code-output'
import {render} from 'remark-preset-peter'
import {expect, test, vi} from 'vitest'

vi.mock('../../packages/claude-code-output/src/screen/emulator.ts', async (original) => ({
  ...(await original()),
  emulate: () => Promise.reject(new ReferenceError('window is not defined'))
}))

const raw = '\x1b[?2004h\x1b[H❯ hi\r\n\r\n● \x1b[3GHigh water is at 16:20.'

test('without the emulator, a raw stream keeps its text, and a warning gives the cause', async () => {
  const {messages, warnings} = await render(raw)
  expect(messages[0].content).toContain('High water is at 16:20.')
  expect(warnings).toEqual([expect.stringMatching(/could not be played.*window is not defined/)])
  await expect(readTurn(raw, {from: 'terminal'})).rejects.toThrow('window is not defined')
})
