import {execFile} from 'node:child_process'
import {mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {join} from 'node:path'
import {fileURLToPath} from 'node:url'
import {promisify} from 'node:util'
import {onTestFinished} from 'vitest'

/** What each program prints, in a project that has the preset installed and holds `files`. */
export async function runPrograms(programs, files = {}) {
  const project = mkdtempSync(join(tmpdir(), 'peter-test-'))
  onTestFinished(() => rmSync(project, {recursive: true}))
  mkdirSync(join(project, 'node_modules'))
  const preset = fileURLToPath(new URL('../../remark-preset-peter', import.meta.url))
  symlinkSync(preset, join(project, 'node_modules/remark-preset-peter'), 'junction')
  for (const [name, content] of Object.entries(files)) writeFileSync(join(project, name), content)
  for (const [index, program] of programs.entries()) writeFileSync(join(project, `${index}.mjs`), program)
  const all = programs.map((_, index) => `await import('./${index}.mjs'); console.log('\\0')`).join('\n')
  const {stdout} = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', all], {cwd: project})
  return stdout.split('\n\0\n').slice(0, -1)
}
