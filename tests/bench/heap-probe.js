// Renders one crowded input, and prints what came of it as JSON: `heap-probe.js CHAT BYTES SHAPE [PROMPT]`.
import {render} from '../../packages/remark-preset-peter/dist/index.js'
import {toSlack} from '../../packages/remark-preset-peter/dist/slack.js'
import {toTelegram} from '../../packages/remark-preset-peter/dist/telegram.js'
import {toTerminal} from '../../packages/remark-preset-peter/dist/terminal.js'
import {CROWDS} from './crowds.js'

const [chat, bytes, shape, prompt] = process.argv.slice(2)
const convert = {Discord: render, Slack: toSlack, Telegram: toTelegram, terminal: toTerminal}[chat]
// One flat string, as a file or a pipe gives.
const input = Buffer.from(CROWDS[shape](Number(bytes))).toString()
const start = performance.now()
const {messages, warnings} = await convert(input, {prompt})
const ms = performance.now() - start
const sent = messages.reduce(
  (sum, {content, text, blocks, files = []}) =>
    files.reduce(
      (all, {attachment}) => all + attachment.length,
      sum + (blocks ? JSON.stringify(blocks) : (content ?? text ?? '')).length
    ),
  0
)
console.log(JSON.stringify({ms, sent, warnings}))
