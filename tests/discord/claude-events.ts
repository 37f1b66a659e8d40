// Lines of Claude Code's stream-json, for tests that play its part.

const line = (event) => `${JSON.stringify(event)}\n`
const assistant = (block) => line({type: 'assistant', message: {role: 'assistant', content: [block]}})

export const init = line({type: 'system', subtype: 'init', session_id: 'session'})
export const said = (text) => assistant({type: 'text', text})
export const toolUse = (id, name, input = {}) => assistant({type: 'tool_use', id, name, input})
export const toolResult = (id, content = 'ok', is_error = false) =>
  line({type: 'user', message: {role: 'user', content: [{type: 'tool_result', tool_use_id: id, content, is_error}]}})
export const delta = (text) =>
  line({type: 'stream_event', event: {type: 'content_block_delta', index: 0, delta: {type: 'text_delta', text}}})
export const result = (text) => line({type: 'result', subtype: 'success', is_error: false, result: text})
export const finalAnswer = (text) => said(text) + result(text)
