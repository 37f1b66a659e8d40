import {toSlack} from 'remark-preset-peter/slack'
import remarkSlack from 'remark-slack'
import * as platform from '../../scripts/platforms/slack.js'
import {testProperties} from './any-compiler.ts'

const STYLES = {strong: 'bold', emphasis: 'italic', delete: 'strike', underline: 'underline', inlineCode: 'code'}

testProperties({
  compiler: remarkSlack,
  render: toSlack,
  platform,
  // A spoiler gains a label.
  usable: (runs) => runs.every(({types}) => !types.includes('spoiler')),
  expected: (runs) => runs.map(({text, types}) => ({text, styles: types.flatMap((type) => STYLES[type] ?? [])}))
})
