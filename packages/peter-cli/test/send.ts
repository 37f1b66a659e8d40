import {writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {onTestFinished, vi} from 'vitest'
import {localFolder} from '../../../tests/support/local-folder.ts'
import {run} from '../src/commands/send.ts'

/** `peter send` with `flags`, from a scratch file to a mock chat, whose variables start with `prefix`. */
export function sendingTo(mock, prefix, ...flags) {
  const input = join(localFolder().root, 'input')
  onTestFinished(() => {
    vi.unstubAllEnvs()
    return mock.close()
  })
  return {
    set(variables) {
      for (const [name, value] of Object.entries(variables)) vi.stubEnv(`${prefix}_${name}`, String(value))
    },
    send(text, ...args) {
      writeFileSync(input, text)
      return run([input, ...flags, ...args])
    }
  }
}
