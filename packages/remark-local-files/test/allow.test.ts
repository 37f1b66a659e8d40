import {symlinkSync} from 'node:fs'
import {join} from 'node:path'
import remarkLocalFiles from 'remark-local-files'
import {render} from 'remark-preset-peter'
import {expect, test} from 'vitest'
import {localFolder, PNG} from '../../../tests/support/local-folder.ts'

test.each([
  ['ours/a.png', true],
  ['theirs/a.png', false],
  ['ours/../theirs/a.png', false],
  ['link/a.png', false],
  ['theirs/missing.png', false]
])('where `allow` turns a folder down, %s is sent: %s', async (path, isSent) => {
  const {root} = localFolder({'ours/a.png': PNG, 'theirs/a.png': PNG})
  symlinkSync(join(root, 'theirs'), join(root, 'link'), 'junction')
  const allow = (below) => !below.startsWith('theirs/')
  const [{content = '', files = []}] = (await render(`MEDIA: ${path}`, {plugins: [[remarkLocalFiles, {root, allow}]]}))
    .messages
  expect([files.length, content.includes('outside the folder')]).toEqual([isSent ? 1 : 0, !isSent])
})
