import {onTestFinished, vi} from 'vitest'
import {read} from '../../../scripts/platforms/slack.js'
import {MockSlack} from '../../../tests/slack/mock.ts'

export const post = 'chat.postMessage'
export const quick = {retryDelayMs: 1, postIntervalMs: 0}
export const texts = (...contents) => contents.map((text) => ({text}))
export const until = (check) => vi.waitFor(check, {timeout: 30_000, interval: 5})

/** A mock with one channel, and a target there or in a thread of it. */
export async function connect({inThread = false, ...options} = {}) {
  const slack = await MockSlack.start()
  onTestFinished(() => slack.close())
  const channel = slack.addChannel()
  const client = slack.client(options)
  const threadTs = inThread ? slack.say(channel, 'How are you?').ts : undefined
  const posted = () => slack.posted(channel)
  const seen = () =>
    posted().map(
      ({text, blocks, files}) => files?.map(({name}) => name) ?? (blocks ? read({blocks}).text.trim() : text)
    )
  return {slack, client, channel, threadTs, target: {client, channel, threadTs}, posted, seen}
}
