import {toTelegram} from 'remark-preset-peter/telegram'
import remarkTelegram from 'remark-telegram'
import * as platform from '../../scripts/platforms/telegram.js'
import {testProperties} from './any-compiler.ts'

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
