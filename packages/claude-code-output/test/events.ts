export const say = (block, more = {}) => ({type: 'assistant', message: {content: [block]}, ...more})
export const text = (value, more?) => say({type: 'text', text: value}, more)
export const call = (name, more?) => say({type: 'tool_use', id: name, name, input: {}}, more)
export const delta = (value) => ({type: 'stream_event', event: {type: 'content_block_delta', delta: {text: value}}})
export const done = {type: 'result', subtype: 'success'}
export const stream = (...events) => events.map((event) => `${JSON.stringify(event)}\n`).join('')
