// The guide's bot and the two small examples, with the real Claude Code. Started by run.js.
import {spawn, spawnSync} from 'node:child_process'
import {once} from 'node:events'
import {existsSync, mkdtempSync, rmSync, writeFileSync} from 'node:fs'
import {networkInterfaces, tmpdir} from 'node:os'
import {dirname, join} from 'node:path'
import {fileURLToPath} from 'node:url'
import {expect, onTestFinished, test, vi} from 'vitest'
import {MockDiscord} from '../discord/mock.ts'
import {files, makeProject, swap} from '../manual/project.ts'
import {MockSlack} from '../slack/mock.ts'
import {controlsOf} from '../slack/world.ts'
import {MockTelegram} from '../telegram/mock.ts'
import {claudeEnv, startMessagesApi, text, toolUse} from './messages-api.ts'

const {E2E_CLAUDE: claude} = process.env
if (!claude || Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('Run these with `npm run test:e2e`')

const example = (name) => fileURLToPath(new URL(`../../examples/${name}/dist/main.js`, import.meta.url))
const until = (find, wanted = find, seen = () => []) =>
  vi.waitFor(() => find() || expect.unreachable(`${wanted} in ${JSON.stringify(seen())}`), {
    timeout: 60_000,
    interval: 25
  })

/** Each gives its program and settings, and how the owner uses one conversation. */
const BOTS = {
  async guide() {
    const mock = await MockDiscord.start()
    const project = makeProject()
    onTestFinished(project.remove)
    project.write('bot.js', swap(files['bot.js'], 'new Client({', `new Client({rest: {api: '${mock.api}'}, `))
    const channel = mock.addChannel()
    return {
      mock,
      main: join(project.folder, 'bot.js'),
      env: {DISCORD_TOKEN: mock.token, OWNER_ID: mock.owner.id},
      say: (words) => mock.say(channel, words),
      texts: () => mock.posted(channel).map(({content}) => content),
      withButton: (label) => mock.posted(channel).find((message) => mock.buttons(message).includes(label))
    }
  },
  async slack() {
    const mock = await MockSlack.start()
    const channel = mock.addChannel({direct: true})
    let threadTs: string | undefined
    return {
      mock,
      main: example('slack'),
      env: {SLACK_API_URL: mock.api, SLACK_TOKEN: mock.token, SLACK_APP_TOKEN: mock.appToken, SLACK_USERS: mock.owner},
      say(words) {
        const {ts} = mock.say(channel, words, {threadTs})
        threadTs ??= ts
      },
      texts: () => mock.posted(channel).map(({text}) => text),
      withButton: (label) =>
        mock.posted(channel).find(({blocks}) => controlsOf(blocks).some(({text}) => text.text === label))
    }
  },
  async telegram() {
    const mock = await MockTelegram.start()
    const chat = mock.addGroup()
    const labels = ({reply_markup}) => reply_markup?.inline_keyboard.flat().map(({text}) => text) ?? []
    return {
      mock,
      main: example('telegram'),
      env: {TELEGRAM_API_ROOT: mock.origin, TELEGRAM_TOKEN: mock.token, TELEGRAM_USERS: String(mock.owner.id)},
      say: (words) => mock.say(chat, words),
      texts: () => mock.posted(chat).map(({text}) => text),
      withButton: (label) => mock.posted(chat).find((message) => labels(message).includes(label))
    }
  }
}

test.each(Object.keys(BOTS))(
  '%s: Always, requests and Stop work after a background command, and Claude ends with the bot',
  async (name) => {
    const [{mock, main, env, say, texts, withButton}, api] = await Promise.all([BOTS[name](), startMessagesApi()])
    const home = mkdtempSync(join(tmpdir(), 'peter-e2e-'))
    const PATH = `${dirname(claude)}:/usr/bin:/bin`
    const bot = spawn(process.execPath, [main], {
      cwd: home,
      env: {...claudeEnv(api, home), PATH, CLAUDE_FOLDER: home, ...env}
    })
    onTestFinished(async () => {
      bot.kill()
      api.close()
      await mock.close()
      rmSync(home, {recursive: true, maxRetries: 5})
    })
    await once(bot.stdout, 'data')
    const shown = (words) => until(() => texts().some((each) => each.includes(words)), words, texts)
    const press = async (label) => mock.click(await until(() => withButton(label), label, texts), label)
    const run = (command, more) => [toolUse('Bash', {command, ...more})]
    writeFileSync(join(home, 'serve.sh'), 'until [ -e "stop-$1" ]; do sleep 0.1; done')
    writeFileSync(join(home, 'note.sh'), 'echo >> notes')

    api.script.push(run('sh serve.sh one', {run_in_background: true}), run('sh note.sh'), [text('The server is up.')])
    say('Start the dev server')
    await press('Allow')
    await until(() => api.requests.length === 2)
    await press('Always (this session)')
    await shown('The server is up.')

    api.script.push(run('sh note.sh'), [text('Noted again.')])
    say('Once more')
    await shown('Noted again.')

    api.script.push(run('touch late.txt'), [text('The server has ended.')])
    writeFileSync(join(home, 'stop-one'), '')
    await press('Allow')
    await shown('The server has ended.')
    expect(existsSync(join(home, 'late.txt'))).toBe(true)

    api.script.push([text('Here is a long', () => new Promise(() => {}))])
    say('Tell me more')
    await until(() => api.script.length === 0 && !withButton('Allow'))
    await press('Stop')
    await shown('🛑')

    api.script.push(run('sh serve.sh two', {run_in_background: true}), [text('It is up again.')])
    say('Start it again')
    await press('Allow')
    await shown('It is up again.')
    const inHome = () =>
      spawnSync('sh', ['-c', `ls -l /proc/[0-9]*/cwd | grep -cF '${home}'`], {encoding: 'utf8'}).stdout
    expect(Number(inHome())).toBeGreaterThan(2)
    bot.kill('SIGKILL')
    await until(() => Number(inHome()) === 0)
  },
  240_000
)
