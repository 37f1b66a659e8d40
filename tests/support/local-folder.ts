import {mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {dirname, join} from 'node:path'
import {onTestFinished} from 'vitest'

/** One pixel. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64'
)

/** A folder `root` that holds `files`, and beside it a folder `outside` that holds `secret.png`. */
export function localFolder(files = {}) {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), 'peter-files-')))
  onTestFinished(() => rmSync(parent, {recursive: true}))
  const root = join(parent, 'root')
  mkdirSync(root)
  for (const [name, content] of Object.entries({'../root-2/secret.png': 'SECRET', ...files})) {
    mkdirSync(dirname(join(root, name)), {recursive: true})
    writeFileSync(join(root, name), content)
  }
  // Its name starts with the root's, which a test of prefixes would take for inside.
  return {parent, root, outside: join(parent, 'root-2')}
}
