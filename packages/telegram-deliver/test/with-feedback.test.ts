import {PassThrough} from 'node:stream'
import {toTelegram} from 'remark-preset-peter/telegram'
import {askInChat, handleAnswer, withFeedback} from 'telegram-deliver'
import {expect, test, vi} from 'vitest'
import {delta, finalAnswer, init, toolUse} from '../../../tests/discord/claude-events.ts'
import {bad} from '../../../tests/telegram/limits.ts'
import {api, fast, inGroup, inPrivate, seen, spans, telegram} from './telegram.ts'

const until = (check) => vi.waitUntil(check, {timeout: 10_000, interval: 5})
const draftWith = ({chatId}, words) =>
  until(() => telegram.drafts.find(({chat_id, text}) => chat_id === chatId && text.includes(words)))

function start(target, options) {
  const output = new PassThrough()
  output.write(init)
  const timing = {ackDelayMs: 0, editIntervalMs: 5}
  return {
    output,
    done: withFeedback(target, output, {render: toTelegram, preview: true, ...fast, ...timing, ...options})
  }
}

test('a private chat gets one draft that grows, and then only the answer', async () => {
  const target = inPrivate()
  const {output, done} = start(target)
  output.write(toolUse('1', 'Read', {file_path: '/a/notes.md'}))
  const first = await draftWith(target, 'notes.md')
  output.write(delta('It is **noon**.\n\nAnd '))
  const second = await draftWith(target, 'noon')
  expect([second.draft_id, spans(second)]).toEqual([
    first.draft_id,
    expect.arrayContaining(['code notes.md', 'bold noon'])
  ])
  output.end(finalAnswer('It is noon.'))
  expect((await done).warnings).toEqual([])
  expect(seen(target)).toEqual(['It is noon.'])
  expect([telegram.requests[0].route, telegram.requests.at(-1).route]).toEqual(['sendChatAction', 'sendMessage'])
})

test('a draft is sent again before its 30 seconds are over', async () => {
  const target = inPrivate()
  const {output, done} = start(target)
  await draftWith(target, '0 s')
  const now = performance.now.bind(performance)
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + 21_000)
  await draftWith(target, '21 s').finally(() => clock.mockRestore())
  output.end(finalAnswer('Done.'))
  await done
})

test('the answer waits for a draft that is on its way', async () => {
  const target = inPrivate()
  const {output, done} = start(target)
  let postedBefore = null
  telegram.fault = async ({route}) => {
    if (route !== 'sendMessageDraft') return
    output.end(finalAnswer('Done.'))
    await new Promise((resolve) => setTimeout(resolve, 150))
    postedBefore = seen(target)
  }
  await done
  expect([postedBefore, seen(target)]).toEqual([[], ['Done.']])
})

test.each([
  ['in a group', inGroup, {}, 0],
  ['with `drafts: false`', inPrivate, {drafts: false}, 0],
  ['where drafts are refused', inPrivate, {}, 1]
])('%s, a silent message is edited and then deleted', async (_, place, options, drafts) => {
  const target = place()
  telegram.failNext('sendMessageDraft', bad('TEXTDRAFT_PEER_INVALID'))
  const {output, done} = start(target, options)
  const status = await until(() => telegram.posted(target.chatId)[0])
  output.write(toolUse('1', 'Read', {file_path: 'sets.csv'}))
  await until(() => status.text.includes('sets.csv'))
  output.end(finalAnswer('Done.'))
  await done
  expect([status.silent, seen(target), telegram.requestsTo('sendMessageDraft').length]).toEqual([
    true,
    ['Done.'],
    drafts
  ])
})

test('a rich preview shows as its plain text', async () => {
  const target = inPrivate()
  const {output, done} = start(target, {render: (raw, facts) => toTelegram(raw, {...facts, telegram: {rich: true}})})
  const table = '| a | b |\n|-|-|\n| Heron | 2 |\n\nAnd '
  output.write(delta(table))
  await draftWith(target, 'Heron')
  output.end(finalAnswer(table))
  await done
  expect(telegram.posted(target.chatId)[0].rich_message.blocks[0].type).toBe('table')
})

test('a draft’s own Stop button stops the turn, and only while it runs', async () => {
  const target = inPrivate()
  const onStop = vi.fn(() => output.end(finalAnswer('Stopped.')))
  const {output, done} = start(target, {stop: {users: [String(target.user.id)], onStop}})
  const draft = await draftWith(target, '')
  expect(await handleAnswer(api, telegram.stop(draft))).toBe(true)
  await done
  expect([await handleAnswer(api, telegram.stop(draft)), onStop.mock.calls.length]).toEqual([false, 1])
})

test('if Stop does not end the turn, the status comes back, and its Stop works', async () => {
  const target = inPrivate()
  const onStop = vi.fn().mockRejectedValueOnce(new Error('busy'))
  const {output, done} = start(target, {stop: {users: [String(target.user.id)], onStop}})
  await handleAnswer(api, telegram.stop(await draftWith(target, '')))
  await handleAnswer(api, telegram.stop(await until(() => telegram.showing.get(target.chatId))))
  expect(onStop).toHaveBeenCalledTimes(2)
  output.end(finalAnswer('Stopped.'))
  await done
})

function askForDrink(target) {
  const questions = [{question: 'Drink?', options: [{label: 'Tea'}, {label: 'Coffee'}]}]
  const decision = askInChat(target, {users: [String(target.user.id)], ...fast})('AskUserQuestion', {questions})
  return async (text) => {
    const card = await until(() => telegram.posted(target.chatId)[0])
    // Time for several more drafts.
    await new Promise((resolve) => setTimeout(resolve, 300))
    await handleAnswer(api, telegram.say(target.chatId, text, {from: target.user, replyTo: card.message_id}))
    return (await decision).updatedInput.answers
  }
}

test('no draft blocks a typed answer while a question is open, and the status then comes back', async () => {
  const target = inPrivate()
  const {output, done} = start(target)
  await draftWith(target, '')
  const type = askForDrink(target)
  await until(() => telegram.posted(target.chatId)[0])
  output.write(toolUse('1', 'Read', {file_path: 'menu.md'}))
  expect(await type('Water')).toEqual({'Drink?': 'Water'})
  await until(() => telegram.showing.get(target.chatId)?.text.includes('menu.md'))
  output.end(finalAnswer('Done.'))
  await done
})

test('a question waits for a draft that is on its way', async () => {
  const target = inPrivate()
  const {output, done} = start(target)
  const type = await new Promise((resolve) => {
    telegram.fault = async ({route}) => {
      if (route !== 'sendMessageDraft') return
      telegram.fault = () => undefined
      resolve(askForDrink(target))
      await new Promise((resolve) => setTimeout(resolve, 150))
    }
  })
  expect(await type('Water')).toEqual({'Drink?': 'Water'})
  output.end(finalAnswer('Done.'))
  await done
})
