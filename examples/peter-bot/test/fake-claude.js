#!/usr/bin/env node
// Plays Claude Code. It logs each turn to turns.jsonl, and holds a prompt that starts with "hold" until `go` exists.
import {appendFileSync, existsSync, writeFileSync} from 'node:fs'
import {json} from 'node:stream/consumers'
import {setTimeout as sleep} from 'node:timers/promises'

const args = process.argv.slice(2)
const [flag, session] = args.slice(-2)
const emit = (event) => console.log(JSON.stringify(event))
const say = (type, text) => emit({type, message: {content: [{type: 'text', text}]}})

function fail(message) {
  console.error(message)
  process.exit(1)
}

if (flag === '--version') process.exit(0)
if (flag === '--resume' && !existsSync(session)) fail(`No conversation found with session ID: ${session}`)
if (flag === '--session-id' && existsSync(session)) fail(`Session ID ${session} is already in use.`)
writeFileSync(session, '')

const blocks = (await json(process.stdin)).message.content
const prompt = blocks.at(-2).text
if (prompt === 'crash') fail('out of memory')
process.on('SIGINT', () => {
  if (prompt === 'hold on tight') return
  say('user', '[Request interrupted by user]')
  process.exit(0)
})
emit({type: 'system', subtype: 'init', session_id: session})
appendFileSync('turns.jsonl', `${JSON.stringify({args, flag, session, prompt, blocks, env: process.env})}\n`)
if (prompt === 'crash later') fail('heap exhausted')
while (prompt.startsWith('hold') && !existsSync('go')) await sleep(10)

const table =
  '| Day | A | B | C | D |\n|-|-|-|-|-|\n| Wednesday | 1000 | 2000 | 3000 | 4000 |\n| Friday | 1 | 2 | 3 | 4 |'
const result = {table, dice: String(process.pid)}[prompt] ?? `Heard: ${prompt}`
say('assistant', result)
emit({type: 'result', subtype: 'success', result})
