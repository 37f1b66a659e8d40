import type {Message} from 'remark-preset-peter/slack'
import {UsageError} from '../arguments.js'
import {loadClient, type Sender} from './sender.js'

const maxBlocks = 50

export const slack: Sender = {
  async prepare({mention, key, locale}, env) {
    const user = mention === undefined ? undefined : toUserId(mention)
    if (key !== undefined) throw new UsageError('--key does not apply to Slack, which cannot tell a repeat.')
    const {token, slackApiUrl, channel, threadTs} = readPlace(env)
    const {WebClient, LogLevel} = await loadClient(() => import('@slack/web-api'), '@slack/web-api', '@slack/web-api@8')
    const [{deliver}, {toSlack}] = await Promise.all([import('slack-deliver'), import('remark-preset-peter/slack')])
    // The client would warn of each fault that a retry then cures, and cron would mail that.
    const client = new WebClient(token, {slackApiUrl, logLevel: LogLevel.ERROR})
    return async (input, options) => {
      const {messages, warnings} = await toSlack(input, {...options, slack: {files: true}})
      const receipt = await deliver({client, channel, threadTs}, user ? withMention(messages, user) : messages, {
        locale
      })
      return [...warnings, ...receipt.warnings]
    }
  }
}

/** No error repeats a variable's value, which may be a secret in the wrong place. */
function readPlace(env: NodeJS.ProcessEnv): {token: string; channel: string; threadTs?: string; slackApiUrl?: string} {
  const [token, channel, threadTs, slackApiUrl] = ['TOKEN', 'CHANNEL', 'THREAD_TS', 'API_URL'].map(
    (name) => env[`SLACK_${name}`]?.trim() || undefined
  )
  if (!token || !channel)
    throw new UsageError('Nowhere to send: set SLACK_TOKEN to a bot token, and SLACK_CHANNEL to the id of a channel.')
  if (/[^\w.-]/.test(token))
    throw new UsageError('SLACK_TOKEN holds a space, a quote or another stray character: copy it again.')
  if (!/^[CDG][A-Z\d]+$/.test(channel))
    throw new UsageError('SLACK_CHANNEL must be an id such as C0123456789: it is at the foot of the channel’s details.')
  if (threadTs && !/^\d+\.\d+$/.test(threadTs))
    throw new UsageError('SLACK_THREAD_TS must look like 1700000000.000100.')
  if (slackApiUrl && !URL.canParse(slackApiUrl)) throw new UsageError('SLACK_API_URL must be a URL.')
  return {token, channel, threadTs, slackApiUrl}
}

function toUserId(value: string): string {
  const id = /^(?:<@)?([UW][A-Z\d]+)>?$/.exec(value.trim())?.[1]
  if (!id) throw new UsageError('--mention takes a member id such as U0123456789: "Copy member ID" in their profile.')
  return id
}

/** The mention has its own line, or its own message if the first has no room for another block. */
function withMention([first, ...rest]: Message[], user: string): Message[] {
  if (!first) return []
  const mention: Message['blocks'][number] = {
    type: 'rich_text',
    elements: [{type: 'rich_text_section', elements: [{type: 'user', user_id: user}]}]
  }
  const text = `<@${user}> ${first.text}`
  if (first.blocks.length < maxBlocks) return [{...first, text, blocks: [mention, ...first.blocks]}, ...rest]
  return [{...first, text, blocks: [mention], files: undefined}, first, ...rest]
}
