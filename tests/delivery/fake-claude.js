#!/usr/bin/env node
// Stands in for Claude Code behind the Agent SDK, and records each turn in its folder. The prompt "run …" asks
// for permission, "wait" waits to be interrupted, and "crash" exits.
import {appendFileSync} from 'node:fs'
import {createInterface} from 'node:readline'

const write = (event) => console.log(JSON.stringify({session_id: 'session-1', ...event}))

let work

function reply(text) {
  clearTimeout(work)
  write({type: 'assistant', message: {role: 'assistant', content: [{type: 'text', text}]}})
  write({type: 'result', subtype: 'success', is_error: false, result: text})
}

function startTurn({content}) {
  const prompt = content[0].text ?? content
  appendFileSync(
    'turns.jsonl',
    `${JSON.stringify({prompt, pid: process.pid, args: process.argv.slice(2), env: process.env})}\n`
  )
  write({type: 'system', subtype: 'init'})
  const [, command] = /^run (.*)/.exec(prompt) ?? []
  const request = {subtype: 'can_use_tool', tool_name: 'Bash', tool_use_id: 'call-1', input: {command}}
  if (command) write({type: 'control_request', request_id: 'request-1', request})
  else if (prompt === 'crash') process.exit(1)
  // Like Claude Code, it goes on with its turn when its input closes.
  else if (prompt === 'wait') work = setTimeout(() => {}, 60_000)
  else reply(`**Heard:** ${prompt}`)
}

for await (const line of createInterface(process.stdin)) {
  const {type, message, request, request_id, response} = JSON.parse(line)
  if (type === 'user') startTurn(message)
  if (type === 'control_response') reply(`The decision: ${response.response.behavior}.`)
  if (type !== 'control_request') continue
  write({type: 'control_response', response: {subtype: 'success', request_id, response: {}}})
  if (request.subtype === 'interrupt') reply('I have stopped.')
}
