// An MCP server with one tool.
import {createInterface} from 'node:readline'

for await (const line of createInterface({input: process.stdin})) {
  const {id, method, params} = JSON.parse(line)
  const result = {
    initialize: {
      protocolVersion: params?.protocolVersion,
      capabilities: {tools: {}},
      serverInfo: {name: 'tides', version: '1'}
    },
    'tools/list': {tools: [{name: 'high_water', inputSchema: {type: 'object'}}]},
    'tools/call': {content: [{type: 'text', text: 'High water is at 16:20'}]}
  }[method]
  const outcome = result ? {result} : {error: {code: -32_601, message: 'Method not found'}}
  if (id !== undefined) console.log(JSON.stringify({jsonrpc: '2.0', id, ...outcome}))
}
