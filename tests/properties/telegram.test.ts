import fc from 'fast-check'
import {toTelegram} from 'remark-preset-peter/telegram'
import remarkTelegram from 'remark-telegram'
import {unified} from 'unified'
import {expect, test} from 'vitest'
import * as platform from '../../scripts/platforms/telegram.js'
import {inspect} from '../../scripts/platforms/telegram-rich.js'
import {testProperties} from './any-compiler.ts'
import * as generate from './generators.ts'

const STYLES = {
  strong: 'bold',
  emphasis: 'italic',
  delete: 'strikethrough',
  underline: 'underline',
  spoiler: 'spoiler',
  link: 'text_link'
}

/** Code takes no style, and gives way to one that changes its meaning. */
function stylesOf(types) {
  const isCode = types.includes('inlineCode') && !types.includes('spoiler') && !types.includes('delete')
  return isCode ? ['code'] : types.flatMap((type) => STYLES[type] ?? [])
}

testProperties({
  compiler: remarkTelegram,
  render: toTelegram,
  platform,
  // A username becomes code.
  usable: (runs) => !/@[a-z]/i.test(runs.map(({text}) => text).join('')),
  expected: (runs) => runs.map(({text, types}) => ({text, styles: stylesOf(types)}))
})

test('rich messages and their fallbacks hold every limit, and keep every word', () => {
  const trees = generate.tree(generate.block, generate.table, generate.embed, generate.attachment)
  const sizes = fc.option(fc.integer({min: 150, max: 4000}), {nil: undefined, freq: 2})
  let rich = 0
  fc.assert(
    fc.property(trees, sizes, (generated, maxChars) => {
      const {tree, count} = generate.withSerials(generated)
      const messages = unified().use(remarkTelegram, {rich: true, maxChars}).stringify(tree)
      const seen = messages.map((message) => (message.rich_message ? inspect(message.rich_message) : message))
      const plain = messages.flatMap((message) => message.fallback ?? message)
      rich += messages.filter((message) => message.rich_message).length
      expect(seen.flatMap(({faults = []}) => faults)).toEqual([])
      expect(plain.flatMap((message) => platform.faults(message, maxChars))).toEqual([])
      // A table's header is repeated, and a very small message can end inside a word.
      for (const each of [seen, plain])
        expect(new Set(generate.serialsIn(each.map(({text}) => text.trim()).join('')))).toEqual(
          new Set(Array(count).keys())
        )
    }),
    generate.settings(60)
  )
  expect(rich).toBeGreaterThan(20)
})
