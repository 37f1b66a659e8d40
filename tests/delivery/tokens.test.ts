// Real clients, whose own errors quote the request. Nothing that we throw, return or log may do so.
import {randomUUID} from 'node:crypto'
import {once} from 'node:events'
import {createServer} from 'node:http'
import {inspect} from 'node:util'
import {WebClient} from '@slack/web-api'
import {Client, DMChannel, WebhookClient} from 'discord.js'
import * as discord from 'discord-deliver'
import {Api} from 'grammy'
import * as slack from 'slack-deliver'
import * as telegram from 'telegram-deliver'
import {describe, expect, onTestFinished, test, vi} from 'vitest'
import {run} from '../../packages/peter-cli/src/commands/send.ts'
import {runExample} from '../support/run-example.ts'

const secret = randomUUID()
const id = '1'.repeat(18)
const options = {retries: 1, retryDelayMs: 1, postIntervalMs: 0}

const json = (status, body) => (response, quote) =>
  response.writeHead(status, {'content-type': 'application/json'}).end(JSON.stringify(body(quote)))

/** What a proxy before the service may do. `quote` is the request's path and its `Authorization`. */
const proxies = {
  'drops the connection': (response) => response.destroy(),
  'quotes the request in a page': (response, quote) => response.writeHead(502).end(`<pre>${quote}</pre>`),
  'quotes it in a success': (response, quote) => response.end(quote),
  'quotes it in the status line': (response, quote) => response.writeHead(404, quote).end(),
  'quotes it in JSON of its own': json(404, (quote) => ({code: 404, message: `No route for ${quote}`})),
  'quotes it as a refusal': json(400, (quote) => ({ok: false, error: quote, error_code: 400, description: quote}))
}

async function serve(respond) {
  const server = createServer(({url, headers}, response) => respond(response, `${url} ${headers.authorization}`))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

/** All that `calls` give, throw or log, as a log would show it. */
async function outcomeOf(...calls) {
  const logs = ['log', 'info', 'warn', 'error'].map((name) => vi.spyOn(console, name).mockImplementation(() => {}))
  onTestFinished(() => vi.restoreAllMocks())
  const settled = await Promise.allSettled(calls.map(async (call) => call()))
  const whole = {depth: null, showHidden: true, maxStringLength: null}
  return {settled, text: inspect([settled, logs.map(({mock}) => mock.calls)], whole)}
}

const expired = `peter:${'a'.repeat(22)}:allow`

function discordChannel(api, token, rest) {
  const client = new Client({intents: [], rest: {api, ...rest}})
  client.rest.setToken(token)
  return {library: discord, target: new DMChannel(client, {id, type: 1})}
}

function discordWebhook(api, token, rest) {
  return {library: discord, target: new WebhookClient({id, token}, {rest: {api, ...rest}})}
}

const clients = {
  'a Discord channel': discordChannel,
  'a Discord webhook': discordWebhook,
  'a Discord channel, through fetch': (api, token) => discordChannel(api, token, {makeRequest: fetch}),
  'a Discord webhook, through fetch': (api, token) => discordWebhook(api, token, {makeRequest: fetch}),
  Slack(slackApiUrl, token) {
    const client = new WebClient(`xoxb-${token}`, {slackApiUrl})
    const click = {type: 'block_actions', user: {id: 'U1'}, channel: {id: 'C1'}, actions: [{action_id: expired}]}
    return {library: slack, target: {client, channel: 'C1'}, press: () => slack.handleAnswer(client, click)}
  },
  Telegram(apiRoot, token) {
    const api = new Api(`1:${token}`, {apiRoot})
    const click = {callback_query: {id: '1', data: expired, from: {id: 1}}}
    return {library: telegram, target: {api, chatId: 1}, press: () => telegram.handleAnswer(api, click)}
  }
}

describe.each(Object.entries(clients))('%s', (_, connect) => {
  async function check(origin, token = secret) {
    const {library, target, press = () => true} = connect(origin, token)
    const messages = [{content: 'Hi', text: 'Hi'}]
    const {settled, text} = await outcomeOf(
      () => library.deliver(target, messages, options),
      () => library.withFeedback(target, 'Hi', {...options, render: () => ({messages})}),
      () => library.askInChat(target, {...options, users: ['1'], timeoutMs: 2000})('Bash', {command: 'ls'}),
      press
    )
    expect(settled).toMatchObject([{status: 'rejected'}, {status: 'rejected'}, {}, {value: true}])
    expect(text).not.toContain(secret)
  }

  test.each(Object.entries(proxies))('keeps its token when a proxy %s', async (_, respond) => {
    await check(await serve(respond))
  })

  test('keeps a token that was pasted over two lines', async () => {
    await check(await serve(proxies['drops the connection']), `${secret}\nmore`)
  })

  test('keeps its token when the address has a password, which fetch refuses', async () => {
    await check((await serve(proxies['drops the connection'])).replace('//', '//sam:open@'))
  })
})

describe.each([
  ['discord', (origin) => ({DISCORD_WEBHOOK_URL: `${origin}/api/webhooks/${id}/${secret}`})],
  ['discord', (origin) => ({DISCORD_API_URL: origin, DISCORD_CHANNEL_ID: id, DISCORD_TOKEN: secret})],
  ['slack', (origin) => ({SLACK_API_URL: origin, SLACK_CHANNEL: 'C1', SLACK_TOKEN: secret})],
  ['telegram', (origin) => ({TELEGRAM_API_ROOT: origin, TELEGRAM_CHAT: '1', TELEGRAM_TOKEN: `1:${secret}`})]
])('peter send --to %s (%#)', (to, settingsAt) => {
  async function check(argsFor) {
    const settings = settingsAt(await serve(json(404, (quote) => ({code: 404, error_code: 404, message: quote}))))
    for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value)
    onTestFinished(() => vi.unstubAllEnvs())
    const {settled, text} = await outcomeOf(() => run(['--to', to, ...argsFor(Object.values(settings).at(-1))]))
    expect(settled).toMatchObject([{status: 'rejected'}])
    expect(text).not.toContain(secret)
  }

  test('keeps its token when a post fails', () => check(() => [import.meta.filename]))
  test('keeps a token that is given as the file', () => check((token) => [token]))
  test('keeps a token that is given to a flag', () => check((token) => ['--now', token]))
})

test.each([
  ['slack', 'SLACK_API_URL', {SLACK_TOKEN: secret, SLACK_APP_TOKEN: `xapp-${secret}`, SLACK_USERS: 'U1'}],
  ['telegram', 'TELEGRAM_API_ROOT', {TELEGRAM_TOKEN: `1:${secret}`, TELEGRAM_USERS: '1'}]
])('the %s example logs no token when a proxy quotes its request', async (name, address, settings) => {
  const origin = await serve(json(200, (quote) => ({ok: false, error: quote, error_code: 400, description: quote})))
  const ended = await runExample(name, '', {...settings, [address]: origin, CLAUDE_FOLDER: '.'})
  expect(ended).toMatchObject({status: 1, stderr: expect.stringMatching(/could not be read|refused/)})
  expect(JSON.stringify(ended)).not.toContain(secret)
})
