#!/usr/bin/env node
// Plays Claude Code for the Agent SDK. A prompt "run …" asks for permission, and "hold" waits to be interrupted.
import {appendFileSync} from 'node:fs'
import {createInterface} from 'node:readline'

const emit = (event) => console.log(JSON.stringify({session_id: 'the-session', ...event}))

function finish(text) {
  emit({type: 'assistant', message: {role: 'assistant', content: [{type: 'text', text}]}})
  emit({type: 'result', subtype: 'success', is_error: false, result: text})
}

for await (const line of createInterface(process.stdin)) {
  const {type, request, request_id, response, message} = JSON.parse(line)
  if (type === 'control_request')
    emit({type: 'control_response', response: {subtype: 'success', request_id, response: {}}})
  if (request?.subtype === 'interrupt') finish('Stopped.')
  if (type === 'control_response') finish(`You chose to **${response.response.behavior}** it.`)
  if (type !== 'user') continue

  const prompt = message.content[0].text ?? message.content
  appendFileSync('turns.jsonl', `${JSON.stringify({prompt, args: process.argv.slice(2), env: process.env})}\n`)
  emit({type: 'system', subtype: 'init'})
  if (prompt === 'crash') process.exit(1)
  if (prompt.startsWith('run ')) {
    const call = {subtype: 'can_use_tool', tool_name: 'Bash', tool_use_id: 'call', input: {command: prompt.slice(4)}}
    emit({type: 'control_request', request_id: 'ask', request: call})
  } else if (prompt !== 'hold') finish(`Heard: ${prompt}`)
}
