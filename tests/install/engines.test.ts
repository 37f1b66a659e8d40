import {readdirSync, readFileSync} from 'node:fs'
import {join} from 'node:path'
import {expect, test} from 'vitest'
import {packages, readManifest, root} from '../../scripts/workspace.js'

/** The oldest minor version of Node 20 that a manifest takes. */
const floorOf = ({engines}) => Number(/(?<![\d.])20\.(\d+)/.exec(engines?.node)?.[1] ?? 0)

test.each(packages)('$name asks for a Node that its code and its dependencies run on', (manifest) => {
  const {folder, dependencies = {}} = manifest
  const usesAny = readdirSync(join(folder, 'src'), {recursive: true}).some(
    (file) => file.endsWith('.ts') && readFileSync(join(folder, 'src', file), 'utf8').includes('AbortSignal.any')
  )
  const floors = Object.keys(dependencies).map((name) => floorOf(readManifest(join(folder, 'node_modules', name))))
  // `AbortSignal.any` came in Node 20.3.
  expect(floorOf(manifest)).toBeGreaterThanOrEqual(Math.max(usesAny ? 3 : 0, ...floors))
})

test('the git install asks for a Node that every package runs on', () => {
  expect(floorOf(readManifest(root))).toBe(Math.max(...packages.map(floorOf)))
})
