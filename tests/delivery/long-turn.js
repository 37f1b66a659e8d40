// For `heap.test.ts`: follows a turn with this many tool results of this size, and prints what was posted.
import {createChat} from '../../packages/chat-deliver/dist/index.js'
import {render} from '../../packages/remark-preset-peter/dist/index.js'

const posted = []
const chat = createChat({
  render,
  open: () => ({
    place: 'here',
    send: async (message) => ({id: String(posted.push(message)), edit: async () => {}, remove: async () => {}}),
    diagnose: (error) => ({kind: 'refused', reason: error.message}),
    card: () => undefined,
    text: (content) => ({content}),
    file: (content) => ({content})
  })
})

const message = (type, block) => ({type, session_id: 'session', message: {content: [block]}})

async function* scans(count, size) {
  yield message('assistant', {type: 'text', text: 'The gate code is 4821.'})
  for (let id = 0; id < count; id++) {
    yield message('assistant', {type: 'tool_use', id: `t${id}`, name: 'Read', input: {file_path: `${id}.txt`}})
    const content = Buffer.alloc(size, `${id} `).toString()
    yield message('user', {type: 'tool_result', tool_use_id: `t${id}`, content})
  }
  yield message('assistant', {type: 'text', text: 'All are in order.'})
  yield {type: 'result', subtype: 'success', session_id: 'session', result: 'All are in order.'}
}

async function* asBytes(events) {
  for await (const event of events) yield Buffer.from(`${JSON.stringify(event)}\n`)
}

const [form, count, size] = process.argv.slice(2)
const events = scans(Number(count), Number(size))
await chat.withFeedback({}, form === 'bytes' ? asBytes(events) : events, {render})
console.log(JSON.stringify(posted.map(({content}) => content)))
