// The mock is only worth its refusals, so they are tested.
import {once} from 'node:events'
import {afterEach, beforeEach, expect, test, vi} from 'vitest'
import {MockSlack} from './mock.ts'

let slack: MockSlack
let client: ReturnType<MockSlack['client']>
let channel: string
beforeEach(async () => {
  slack = await MockSlack.start()
  client = slack.client({retryConfig: {retries: 0}})
  channel = slack.addChannel()
})
afterEach(() => slack.close())

const plain = (text) => ({type: 'plain_text', text})
const button = (fields) => ({type: 'button', text: plain('Go'), ...fields})
const actions = (...elements) => ({blocks: [{type: 'actions', elements}]})
const options = (count, text = 'a') => Array.from({length: count}, (_, at) => ({text: plain(text), value: `${at}`}))
const input = {type: 'input', block_id: 'a', label: plain('Why?'), element: {type: 'plain_text_input', action_id: 'b'}}
const view = {type: 'modal', title: plain('Form'), submit: plain('Send'), blocks: [input]}

test.each([
  ['an invented block', {blocks: [{type: 'banner'}]}, 'invalid_blocks'],
  ['51 blocks', {blocks: Array(51).fill({type: 'divider'})}, 'invalid_blocks'],
  ['a long label', actions(button({text: plain('a'.repeat(76))})), 'invalid_blocks'],
  ['a long value', actions(button({value: 'a'.repeat(2001)})), 'invalid_blocks'],
  ['26 buttons', actions(...Array(26).fill(button())), 'invalid_blocks'],
  ['one action id twice', actions(button({action_id: 'a'}), button({action_id: 'a'})), 'invalid_blocks'],
  ['11 checkboxes', actions({type: 'checkboxes', options: options(11)}), 'invalid_blocks'],
  ['a long option', actions({type: 'static_select', options: options(1, 'a'.repeat(76))}), 'invalid_blocks'],
  ['too much in all', {blocks: Array(5).fill({type: 'section', text: plain('a'.repeat(3000))})}, 'msg_blocks_too_long'],
  ['metadata without a type', {metadata: {event_payload: {}}}, 'invalid_metadata_format'],
  ['nothing', {text: ''}, 'no_text'],
  ['an unknown channel', {channel: 'C0'}, 'channel_not_found']
])('a message with %s is refused', async (_, fields, error) => {
  await expect(client.chat.postMessage({channel, text: 'a', ...fields})).rejects.toThrow(error)
  expect(slack.posted(channel)).toEqual([])
})

test('a stream needs a recipient, and closes after five minutes', async () => {
  const start = {channel, thread_ts: slack.say(channel, 'Hi').ts, markdown_text: 'One'}
  await expect(client.chat.startStream(start)).rejects.toThrow('missing_recipient_user_id')
  const {ts} = await client.chat.startStream({...start, recipient_user_id: slack.owner, recipient_team_id: slack.team})
  await client.chat.appendStream({channel, ts, markdown_text: ', two'})
  await expect(client.chat.appendStream({channel, ts, markdown_text: 'a'.repeat(12_001)})).rejects.toThrow('too_long')
  slack.skew = 300_000
  await expect(client.chat.stopStream({channel, ts})).rejects.toThrow('message_not_in_streaming_state')
  expect(slack.posted(channel)).toMatchObject([{text: 'One, two'}])
})

test('an upload needs its scope and the workspace’s leave', async () => {
  const upload = () => client.filesUploadV2({channel_id: channel, filename: 'a.txt', file: Buffer.from('é')})
  await upload()
  slack.uploadBan = 'file_uploads_except_images_disabled'
  await expect(upload()).rejects.toThrow(slack.uploadBan)
  slack.scopes.delete('files:write')
  await expect(upload()).rejects.toThrow('missing_scope')
  expect(slack.posted(channel).map(({files}) => String(files[0].data))).toEqual(['é'])
})

test('the history leaves out threads, and metadata unless it is asked for', async () => {
  const metadata = {event_type: 'a', event_payload: {key: 'b'}}
  const {ts} = await client.chat.postMessage({channel, text: 'root', metadata})
  await client.chat.postMessage({channel, text: 'reply', thread_ts: ts})
  const {messages} = await client.conversations.history({channel})
  expect(messages.map((message) => message.metadata)).toEqual([{event_type: 'a'}])
  const thread = await client.conversations.replies({channel, ts, include_all_metadata: true})
  expect(thread.messages).toMatchObject([{metadata}, {text: 'reply'}])
})

test('a click comes over Socket Mode, and its trigger opens one form within three seconds', async () => {
  const socket = await slack.connect()
  await client.chat.postMessage({channel, text: 'a', ...actions(button({action_id: 'go'}))})
  const press = () => slack.click(slack.posted(channel)[0], 'Go')
  press()
  const [{body, ack, envelope_id}] = await once(socket, 'interactive')
  await ack()
  await vi.waitFor(() => expect(slack.unacknowledged).not.toContain(envelope_id))

  const open = (trigger_id, fields) => client.views.open({trigger_id, view: {...view, ...fields}})
  await expect(open(body.trigger_id, {title: plain('a'.repeat(25))})).rejects.toThrow('invalid_arguments')
  await open(body.trigger_id)
  await expect(open(body.trigger_id)).rejects.toThrow('exchanged_trigger_id')
  expect(slack.submit(slack.views[0], {text: 'So'}).view.state.values.a.b.value).toBe('So')
  const late = press()
  slack.skew = 3000
  await expect(open(late.trigger_id)).rejects.toThrow('expired_trigger_id')
})
