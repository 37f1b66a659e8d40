import {inspect} from 'node:util'
import {toTelegram} from 'remark-preset-peter/telegram'
import {DeliveryError, deliver} from 'telegram-deliver'
import {describe, expect, onTestFinished, test, vi} from 'vitest'
import {bad, Refusal} from '../../../tests/telegram/limits.ts'
import {MockTelegram} from '../../../tests/telegram/mock.ts'
import {api, fast, inGroup, inPrivate, seen, spans, telegram} from './telegram.ts'

const texts = (...all) => all.map((text) => ({text}))
const failure = (delivery) => delivery.then(expect.unreachable, (error) => error)

function picture(width, height, more) {
  const attachment = Buffer.alloc(24, '\x89PNG', 'latin1')
  attachment.writeUInt32BE(width, 16)
  attachment.writeUInt32BE(height, 20)
  return {name: 'chart.png', attachment, contentType: 'image/png', ...more}
}

describe('places', () => {
  test('a reply stays in its topic, and survives a question that was deleted', async () => {
    const target = inGroup()
    const threadId = telegram.addTopic(target.chatId)
    await deliver({...target, threadId, replyTo: 1}, [{text: 'a', files: [picture(9, 9)]}], fast)
    expect(telegram.posted(target.chatId)).toMatchObject([
      {message_thread_id: threadId, silent: false},
      {message_thread_id: threadId, silent: true}
    ])
  })

  test('a group that became a supergroup is followed there, and the receipt gives its id', async () => {
    const target = inGroup({type: 'group'})
    const chatId = telegram.migrate(target.chatId)
    const {warnings} = await deliver({...target, replyTo: 5}, texts('a', 'b'), fast)
    expect([seen({chatId}), warnings]).toEqual([['a', 'b'], [expect.stringContaining(String(chatId))]])
    // In the supergroup, that id is another message's.
    expect(telegram.requests.map(({body}) => body.reply_parameters?.message_id)).toEqual([5, undefined, undefined])
  })

  test.each([
    ['blocked by the user (403)', (target) => telegram.block(target.chatId)],
    ['check the topic', (target) => Object.assign(target, {threadId: 1})],
    ['check the chat', (target) => Object.assign(target, {chatId: ' 1 '})],
    ['check the token', (target) => Object.assign(target, {api: telegram.client({}, '1:wrong')})]
  ])('a place that cannot be reached takes one request, and says "%s"', async (words, spoil) => {
    const target = inPrivate()
    spoil(target)
    const error = await failure(deliver(target, [{files: [picture(9, 9)]}], fast))
    expect(error).toMatchObject({message: expect.stringContaining(words), transient: false})
    expect(telegram.requests).toHaveLength(1)
  })

  test.each([
    [{chatId: 1}, '`api`'],
    [{api}, '`chatId`'],
    [{api, chatId: 1, replyTo: '2'}, '`replyTo`']
  ])('a wrong target is refused (%#)', async (target, name) => {
    await expect(deliver(target, texts('a'))).rejects.toThrow(name)
  })
})

describe('files', () => {
  const notes = {name: 'notes.py', attachment: Buffer.from('ask(@alice)\n')}

  test('they follow the text, and a picture is a photo with short alt text as its caption', async () => {
    const target = inGroup()
    const files = [picture(9, 9, {description: 'By @alice'}), picture(9, 9, {description: 'x'.repeat(201)}), notes]
    await deliver(target, [{text: 'Here', files}, {text: 'Done'}], fast)
    expect(seen(target)).toEqual(['Here', 'photo chart.png', 'photo chart.png', 'file notes.py', 'Done'])
    expect(telegram.posted(target.chatId).flatMap(({caption}) => caption ?? [])).toEqual(['By @alice'])
    const {document} = telegram.messages.findLast(({document}) => document?.file_name === 'notes.py')
    expect(telegram.uploads.get(document.file_id)).toEqual(notes.attachment)
  })

  test('a picture that is too long for a photo is a file', async () => {
    const target = inGroup()
    const {warnings} = await deliver(target, [{files: [picture(10, 300)]}], fast)
    expect([seen(target), warnings]).toEqual([
      ['file chart.png'],
      [expect.stringContaining('PHOTO_INVALID_DIMENSIONS')]
    ])
  })

  test('where no upload is allowed, a drawn picture and a text file are shown as text', async () => {
    const target = inGroup({deny: ['photos', 'documents']})
    const files = [picture(9, 9, {fallback: 'a   1\nbb  2'}), {...notes, fallback: ''}, notes]
    await deliver(target, [{text: 'Here', files}], fast)
    expect(seen(target)).toEqual(['Here', 'a   1\nbb  2', '📎 notes.py\nask(@alice)'])
    expect(spans(telegram.posted(target.chatId)[2])).toEqual(['code notes.py', 'pre ask(@alice)'])
  })

  test('a file that text cannot carry is named, the rest goes, and a resume sends it', async () => {
    const target = inGroup({deny: ['documents']})
    const files = [{name: 'a.bin', attachment: Buffer.from([0, 255])}]
    const error = await failure(deliver(target, [{text: 'Here', files}, {text: 'Done'}], fast))
    expect([seen(target), error.unsent]).toEqual([['Here', '⚠️ I could not attach a.bin here.', 'Done'], [{files}]])
    telegram.chats.get(target.chatId).deny = []
    await error.resume()
    expect(seen(target).at(-1)).toBe('file a.bin')
  })

  test('a name cannot break the form that carries it', async () => {
    const target = inGroup()
    await deliver(target, [{files: [{...notes, name: 'é";\r\nb.txt'}]}], fast)
    expect(seen(target)).toEqual(['file é____b.txt'])
  })
})

describe('refusals', () => {
  const rich = async () => (await toTelegram('| a | b |\n|-|-|\n| 1 | 2 |', {telegram: {rich: true}})).messages

  test('a rich message goes as it is, or as its plain messages', async () => {
    const target = inGroup()
    await deliver(target, await rich(), fast)
    telegram.failNext('sendRichMessage', new Refusal(404, 'Not Found'))
    const {warnings} = await deliver(target, await rich(), fast)
    expect(seen(target)).toEqual(['a | b\n1 | 2', expect.stringMatching(/^a +b\n─.*\n1 +2$/)])
    expect([warnings.length, telegram.posted(target.chatId)[1].silent]).toEqual([1, false])
  })

  test('an outage is no reason for the plain messages', async () => {
    const target = inGroup()
    telegram.failNext('sendRichMessage', '500', '429')
    await deliver(target, await rich(), fast)
    expect(seen(target)).toEqual(['a | b\n1 | 2'])
  })

  test('a date that a wrong `now` let through goes as text, and a spoiler stays hidden', async () => {
    const target = inGroup()
    const {messages} = await toTelegram('||Due|| <t:2140000000:D>', {now: new Date('2037-01-01')})
    vi.useFakeTimers({toFake: ['Date'], now: new Date('2027-01-01')})
    onTestFinished(() => vi.useRealTimers())
    const {warnings} = await deliver(target, messages, fast)
    expect([seen(target), spans(telegram.posted(target.chatId)[0])]).toEqual([['Due 2037-10-24'], ['spoiler Due']])
    expect(warnings).toEqual([expect.stringContaining('ENTITY_DATE_INVALID')])
  })

  test('a refused link costs neither the message nor the address', async () => {
    const target = inGroup()
    telegram.failNext('sendMessage', bad("entity URL 'x' is invalid: Wrong HTTP URL"))
    await deliver(target, (await toTelegram('Ask [@alice](https://example.com/a) first')).messages, fast)
    expect(seen(target)).toEqual(['Ask ＠alice first', '@alice: https://example.com/a'])
  })

  test('a refused button costs only the buttons', async () => {
    const target = inGroup()
    const reply_markup = {inline_keyboard: [[{text: 'Go', callback_data: 'x'.repeat(65)}]]}
    const {warnings} = await deliver(target, [{text: 'a', reply_markup}], fast)
    expect([seen(target), warnings]).toEqual([['a'], [expect.stringContaining('BUTTON_DATA_INVALID')]])
  })

  test('a hand-made message past the limits is split, and keeps its characters and styles', async () => {
    const target = inGroup()
    const flowers = `a${'🌻'.repeat(5000)}`
    const words = Array.from({length: 250}, (_, index) => ({type: 'bold', offset: index * 3, length: 2}))
    await deliver(target, [{text: flowers, entities: [{type: 'italic', offset: 0, length: flowers.length}]}], fast)
    await deliver(target, [{text: 'ab '.repeat(250), entities: words}, {text: ' '}], fast)
    const all = telegram.posted(target.chatId).map(spans)
    expect(all.slice(0, 3).join('').replaceAll('italic ', '')).toBe(flowers)
    expect(all.slice(3).flat()).toEqual(Array(250).fill('bold ab'))
  })
})

describe('time', () => {
  test('after three messages, a chat gets them at its pace, across replies, and other chats do not wait', async () => {
    const [target, other] = [inGroup(), inGroup()]
    const controller = new AbortController()
    const slow = {postIntervalMs: 60_000, signal: controller.signal}
    await deliver(target, texts('a', 'b'), slow)
    const waiting = failure(deliver(target, texts('c', 'd'), slow))
    await deliver(other, texts('a', 'b', 'c'), slow)
    await expect.poll(() => seen(target)).toEqual(['a', 'b', 'c'])
    controller.abort('enough')
    expect([await waiting, seen(target)]).toEqual(['enough', ['a', 'b', 'c']])
  })

  test('a rate limit is waited out, unless it is longer than a reply may take', async () => {
    const target = inGroup()
    const limit = (retry_after) => new Refusal(429, 'Too Many Requests', {retry_after})
    telegram.failNext('sendMessage', limit(0.05), undefined, limit(3600))
    const error = await failure(deliver(target, texts('a', 'b'), fast))
    expect(telegram.requests[1].time - telegram.requests[0].time).toBeGreaterThan(45)
    expect(error).toMatchObject({code: 429, transient: true, unsent: texts('b')})
  })

  test('a request that gets no answer in 30 seconds is given up as doubtful', async () => {
    const target = inGroup()
    const timers = vi.spyOn(globalThis, 'setTimeout')
    onTestFinished(() => timers.mockRestore())
    telegram.fault = () => {
      telegram.fault = () => undefined
      const [lapse] = timers.mock.calls.find(([, ms]) => ms === 30_000)
      return new Promise(() => lapse())
    }
    const {warnings} = await deliver(target, texts('a'), fast)
    expect([seen(target), warnings]).toEqual([['a'], [expect.stringContaining('twice')]])
  })
})

describe('the token', () => {
  const secret = telegram.token.split(':')[1]

  async function expectNoToken(client) {
    const error = await failure(deliver({...inGroup(), api: client}, texts('a'), {...fast, retries: 1}))
    expect(error).toBeInstanceOf(DeliveryError)
    expect(inspect(error, {depth: 9, showHidden: true})).not.toContain(secret)
    return error
  }

  test('is not in the error of a dropped request, even with grammY’s `sensitiveLogs`', async () => {
    telegram.fault = () => 'drop'
    expect(await expectNoToken(telegram.client({sensitiveLogs: true}))).toMatchObject({code: 'ECONNRESET'})
  })

  test('is not in the error of a server that is down', async () => {
    const closed = await MockTelegram.start()
    await closed.close()
    expect(await expectNoToken(closed.client({}, telegram.token))).toMatchObject({
      code: 'ECONNREFUSED',
      transient: true
    })
  })

  test('is not in the words of a proxy, or of the host’s own transformer', async () => {
    telegram.fault = () => new Refusal(404, `No route for /bot${encodeURIComponent(telegram.token)}`)
    await expectNoToken(api)
    const client = telegram.client()
    client.config.use(() => Promise.reject(new Error(`Cannot use ${telegram.token}`)))
    await expectNoToken(client)
  })
})
