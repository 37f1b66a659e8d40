import {PassThrough} from 'node:stream'
import {toSlack} from 'remark-preset-peter/slack'
import {withFeedback} from 'slack-deliver'
import {describe, expect, test} from 'vitest'
import {delta, finalAnswer, init, said, toolResult, toolUse} from '../../../tests/discord/claude-events.ts'
import {connect, post, quick, until} from './slack.ts'

async function start({recipient, ...options} = {}, prepare = () => {}) {
  const chat = await connect({inThread: true})
  prepare(chat.slack)
  const output = new PassThrough()
  output.write(init)
  const done = withFeedback({...chat.target, recipient}, output, {
    ...quick,
    render: toSlack,
    ackDelayMs: 0,
    editIntervalMs: 5,
    ...options
  })
  return {...chat, output, done, line: () => chat.slack.status(chat.channel, chat.threadTs)}
}

test('in a thread, progress is Slack’s own line, and the answer is the only post', async () => {
  const {slack, output, done, line, seen} = await start()
  output.write(toolUse('1', 'WebSearch', {query: 'tides'}))
  await until(() => expect(line()).toMatch(/Searching the web.*tides/))
  output.end(finalAnswer('At noon.'))
  await done
  expect([seen(), line(), slack.requestsTo(post).length]).toEqual([['At noon.'], undefined, 1])
})

test('the line is set again before Slack removes it, through faults', async () => {
  const {slack, output, done, line} = await start({progressIntervalMs: 20}, (slack) =>
    slack.failNext('assistant.threads.setStatus', '429', 'drop')
  )
  await until(() => expect(line()).toBeDefined())
  slack.skew = 120_000
  expect(line()).toBeUndefined()
  await until(() => expect(line()).toBeDefined())
  output.end(finalAnswer('Done.'))
  await done
})

test('an abort clears the line', async () => {
  const controller = new AbortController()
  const {done, line, seen} = await start({signal: controller.signal})
  await until(() => expect(line()).toBeDefined())
  controller.abort(new Error('stop'))
  await expect(done).rejects.toThrow('stop')
  expect([line(), seen()]).toEqual([undefined, []])
})

test('if Slack refuses the line, a message is edited and then deleted', async () => {
  const {slack, output, done, seen} = await start({}, (slack) => Object.assign(slack, {hasStatus: false}))
  await until(() => expect(seen().join()).toContain('Working on it'))
  output.end(finalAnswer('Done.'))
  await done
  expect([seen(), slack.requestsTo('assistant.threads.setStatus').length]).toEqual([['Done.'], 1])
})

test('a preview takes over from the line, and a status whose response was lost is still deleted', async () => {
  const {slack, output, done, line, seen} = await start({preview: true})
  await until(() => expect(line()).toBeDefined())
  slack.failNext(post, 'drop after storing')
  output.write(delta('High **water** is at no'))
  await until(() => expect(seen().join()).toContain('High water is at'))
  output.write(delta('on. Low'))
  await until(() => expect(seen()).toEqual([expect.stringContaining('High water is at noon.')]))
  output.end(finalAnswer('High **water** is at noon.'))
  expect((await done).warnings).toEqual([])
  expect([seen(), line()]).toEqual([['High water is at noon.'], undefined])
})

test('an answer that could not be rendered pings no one', async () => {
  const {target, posted} = await connect()
  await withFeedback(target, '<!channel> *a*', {render: () => Promise.reject(new Error('broken'))})
  expect(posted()).toMatchObject([{text: '&lt;!channel&gt; *a*', mrkdwn: false}])
})

describe('with a recipient, a preview streams', () => {
  async function stream(prepare) {
    const chat = await start({preview: true, recipient: {user: 'U1', team: 'T1'}}, prepare)
    const chunks = () => chat.posted().flatMap(({stream}) => stream?.chunks ?? [])
    const streamed = () =>
      chunks()
        .map(({text = ''}) => text)
        .join('')
    const shows = (text) => until(() => expect(streamed()).toBe(text))
    return {...chat, chunks, shows}
  }

  test('only what is settled, with the steps as tasks and no mention, and gives way to the answer', async () => {
    const {slack, output, done, seen, chunks, shows} = await stream((slack) =>
      slack.failNext('chat.appendStream', '429')
    )
    output.write(toolUse('1', 'Read', {file_path: 'tides.md'}))
    output.write(delta('<thinking>Hm.</thinking>\n\nAsk <!channel> now.\n\nHigh water is at **no'))
    await shows('Ask <\u200B!channel> now.\n\nHigh water is at')
    output.write(toolResult('1') + delta('on** today. Low'))
    await shows('Ask <\u200B!channel> now.\n\nHigh water is at **noon** today.')
    expect(chunks().filter(({type}) => type === 'task_update')).toMatchObject([
      {id: '1', title: 'Read: tides.md', status: 'in_progress'},
      {id: '1', status: 'complete'}
    ])
    output.end(finalAnswer('At noon.'))
    expect((await done).warnings).toEqual([])
    expect([seen().at(-1), seen().length, slack.requestsTo(post).length]).toEqual([
      expect.stringContaining('At noon.'),
      1,
      1
    ])
  })

  test('text after a tool call follows the text before it', async () => {
    const {output, done, shows} = await stream()
    output.write(said('The log has two errors.') + toolUse('1', 'Bash'))
    await shows('The log has two errors.')
    output.write(toolResult('1') + said('Both come from the cache, which is now cleared.') + toolUse('2', 'Bash'))
    await shows('The log has two errors.\n\nBoth come from the cache, which is now cleared.')
    output.end(finalAnswer('Done.'))
    await done
  })

  test.each([
    ['an append is in doubt', (slack) => slack.failNext('chat.appendStream', 'drop after storing'), ''],
    ['Slack closes it', (slack) => Object.assign(slack, {skew: 301_000}), ''],
    ['it grows too long', () => {}, 'Waves.\n\n'.repeat(2000)]
  ])('until %s, and an edited message then takes its place', async (_, spoil, more) => {
    const {slack, output, done, posted, seen, shows} = await stream()
    output.write(delta('High water is a'))
    await shows('High water is')
    spoil(slack)
    output.write(delta(`t noon.\n\n${more}The end. Of`))
    await until(() => expect(posted()).toEqual([expect.not.objectContaining({stream: expect.anything()})]))
    expect(seen()[0]).toContain('The end.')
    output.end(finalAnswer('Done.'))
    expect((await done).warnings).toEqual([])
    expect(posted().filter(({stream}) => stream)).toEqual([])
  })

  test('and one whose start was in doubt is reported', async () => {
    const {output, done, posted} = await stream((slack) => slack.failNext('chat.startStream', 'drop after storing'))
    output.write(delta('High water is a'))
    await until(() => expect(posted()).toHaveLength(2))
    output.end(finalAnswer('Done.'))
    expect((await done).warnings).toEqual(['The status message could not be deleted'])
  })
})
