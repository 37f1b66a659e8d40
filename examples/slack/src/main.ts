import {text} from 'node:stream/consumers'
import {WebClient} from '@slack/web-api'
import {toSlack} from 'remark-preset-peter/slack'

const {SLACK_TOKEN: token, SLACK_CHANNEL: channel, SLACK_API_URL: slackApiUrl} = process.env

try {
  if (!token || !channel) throw new Error('Set SLACK_TOKEN to a bot token, and SLACK_CHANNEL to the id of a channel.')
  const slack = new WebClient(token, {slackApiUrl})
  const {messages} = await toSlack(await text(process.stdin))

  // One at a time, so that they arrive in order. The client waits out a rate limit.
  for (const message of messages) await slack.chat.postMessage({channel, ...message})
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 1
}
