import {expect, test} from 'vitest'
import {spansOf} from '../src/table/cells.ts'

// Here ¦ allows a break, ‿ forbids one, and · is a space that is kept.
test.each([
  ['text', 'a -> b, c->d', 'a -‿> b, c-‿>d'],
  ['text', 'use --force on well-kept ones', 'use -‿-‿force on well-kept ones'],
  ['text', 'C:\\Users\\me\\AppData\\out.log', 'C:\\Users\\¦me\\¦AppData\\¦out.log'],
  ['inlineCode', 'src/readEveryPendingMessage', 'src/¦read¦Every¦Pending¦Message'],
  ['inlineCode', 'a   b', 'a·· b']
])('the %s %j wraps only where it still reads the same', (type, value, marked) => {
  const [{text}] = spansOf([{type, value}], {})
  expect(text.replaceAll('\u200b', '¦').replaceAll('\u2060', '‿').replaceAll('\u00a0', '·')).toBe(marked)
})
