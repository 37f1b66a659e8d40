// Runs every `js` block in the READMEs and the manual, and compares what it prints with the `output` block after it.
import {execFile} from 'node:child_process'
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync
} from 'node:fs'
import {tmpdir} from 'node:os'
import {dirname, join} from 'node:path'
import {fileURLToPath} from 'node:url'
import {promisify} from 'node:util'
import {remark} from 'remark'
import {visit} from 'unist-util-visit'
import {afterAll, expect, test} from 'vitest'

const root = fileURLToPath(new URL('..', import.meta.url))
const inside = (folder) => readdirSync(join(root, folder)).map((name) => join(folder, name))
const pages = [
  'README.md',
  ...inside('docs'),
  ...[...inside('packages'), ...inside('examples')].map((folder) => join(folder, 'README.md'))
]
  .filter((page) => page.endsWith('.md') && existsSync(join(root, page)))
  .map((page) => ({page, tree: remark().parse(readFileSync(join(root, page)))}))

// A project that has every package installed.
const project = mkdtempSync(join(tmpdir(), 'peter-docs-'))
mkdirSync(join(project, 'node_modules'))
const libraries = [
  'node_modules/remark',
  'node_modules/remark-gfm',
  ...['unified', 'remark-parse', 'unist-util-visit', 'discord.js'].map((name) => `tests/node_modules/${name}`)
]
for (const folder of [...inside('packages'), ...libraries])
  symlinkSync(join(root, folder), join(project, 'node_modules', folder.split(/[\\/]/).at(-1)), 'junction')
afterAll(() => rmSync(project, {recursive: true}))

const examples = pages.flatMap(({page, tree}) => {
  const blocks = tree.children.filter(({type}) => type === 'code')
  return blocks.flatMap(({lang, value, position}, index) => {
    const next = blocks[index + 1]
    const output = `${next?.lang} ${next?.meta ?? ''}`.trim().endsWith('output') ? next.value : undefined
    return lang === 'js' ? {name: `${page}:${position.start.line}`, value, output} : []
  })
})

test.each(examples)('the example at $name runs', async ({name, value, output}) => {
  const file = join(project, `${name.replace(/\W/g, '-')}.mjs`)
  writeFileSync(file, value)
  const {stdout, stderr} = await promisify(execFile)(process.execPath, [file], {
    env: {...process.env, FORCE_COLOR: '0'}
  })
  expect(stderr).toBe('')
  if (output !== undefined) expect(stdout.trimEnd()).toBe(output.trimEnd())
})

test('every package has a README', () => {
  expect(inside('packages').filter((folder) => !existsSync(join(root, folder, 'README.md')))).toEqual([])
})

test('every link between pages leads to a file', () => {
  const dead = []
  for (const {page, tree} of pages) {
    visit(tree, ['link', 'image'], ({url}) => {
      if (!/^(?:\w+:|#)/.test(url) && !existsSync(join(root, dirname(page), url.split('#')[0])))
        dead.push(`${page}: ${url}`)
    })
  }
  expect(dead).toEqual([])
})
