#!/usr/bin/env node
// Stands in for Claude Code, with `-p` or behind the Agent SDK. It plays reply.jsonl and records how it was run.
import {readFileSync, writeFileSync} from 'node:fs'
import {createInterface} from 'node:readline'
import {text} from 'node:stream/consumers'

const args = process.argv.slice(2)
const lines = readFileSync('reply.jsonl', 'utf8').split('\n').filter(Boolean)
const write = (event) => console.log(JSON.stringify(event))
const heard = {args, env: process.env}
const record = (more) => writeFileSync('heard.json', JSON.stringify(Object.assign(heard, more)))

function play(count = lines.length) {
  for (const line of lines.splice(0, count)) {
    console.log(line)
    if (JSON.parse(line).is_error) process.exitCode = 1
  }
}

if (!args.includes('--input-format')) {
  record({prompt: await text(process.stdin)})
  play()
} else
  for await (const line of createInterface(process.stdin)) {
    const {type, message, request, request_id, response} = JSON.parse(line)
    if (type === 'control_request') {
      record({[request.subtype]: request})
      write({type: 'control_response', response: {subtype: 'success', request_id, response: {}}})
    } else if (type === 'control_response') {
      record({decision: response.response.behavior})
      play()
    } else if (args.includes('--permission-prompt-tool=stdio')) {
      record({prompt: message.content[0].text ?? message.content})
      write({type: 'system', subtype: 'init', session_id: 'session'})
      const at = lines.findIndex((line) => line.includes('"tool_use"'))
      const [{id, name, input}] = JSON.parse(lines[at]).message.content
      play(at + 1)
      const request = {subtype: 'can_use_tool', tool_name: name, tool_use_id: id, input}
      write({type: 'control_request', request_id: 'request-1', request})
    } else {
      record({prompt: message.content[0].text})
      play()
    }
  }
