import {expect, test} from 'vitest'
import {runExample} from '../../../tests/support/run-example.ts'

test('it tells JSON in words, and leaves the other markdown alone', async () => {
  const {status, stdout} = await runExample('one-plugin', '# Ferry\n\n{"next_sailing": "08:15", "fare": 4}\n')
  expect([status, stdout]).toEqual([0, '# Ferry\n\n**Next sailing**: 08:15\n**Fare**: 4\n'])
})
