// A two-way turn on each chat, with the real Agent SDK and Claude Code. Started by run.js.
import {existsSync, mkdtempSync, rmSync} from 'node:fs'
import {createRequire} from 'node:module'
import {networkInterfaces, tmpdir} from 'node:os'
import {join} from 'node:path'
import {describe, expect, onTestFinished, test, vi} from 'vitest'
import {chats} from '../delivery/chats.ts'
import {claudeEnv, startMessagesApi, text, toolUse} from './messages-api.ts'

const {E2E_CLAUDE: claude, E2E_SDKS: sdks} = process.env
if (!claude || Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('Run these with `npm run test:e2e`')
const {query} = await import(createRequire(join(sdks, 'index.js')).resolve('@anthropic-ai/claude-agent-sdk'))

describe.each(chats)('$name', ({api: {askInChat, withFeedback}, render, connect}) => {
  test('a plan, a question, an allowed command and a denied one', async () => {
    const [{target, owner, posted, press}, api] = await Promise.all([connect(), startMessagesApi()])
    const cwd = mkdtempSync(join(tmpdir(), 'peter-e2e-'))
    onTestFinished(() => {
      api.close()
      rmSync(cwd, {recursive: true, maxRetries: 5})
    })
    const options = ['Postgres', 'SQLite'].map((label) => ({label, description: `Use ${label}`}))
    const bash = (command) => [toolUse('Bash', {command})]
    // Claude Code names the plan's file in its reminder to the model.
    const planFile = () => /\/[\w./-]+\/plans\/[\w-]+\.md/.exec(JSON.stringify(api.requests))[0]
    api.script.push(
      [toolUse('EnterPlanMode', {})],
      () => [toolUse('Write', {file_path: planFile(), content: '# Plan\n\n1. Make **two** files.\n'})],
      [toolUse('ExitPlanMode', {})],
      [toolUse('ExitPlanMode', {})],
      [toolUse('AskUserQuestion', {questions: [{question: 'Which one?', header: 'DB', multiSelect: false, options}]})],
      bash('touch allowed.txt'),
      bash('touch denied.txt'),
      bash('npm init -y'),
      bash('npm init -y --scope twice'),
      [text('I made **one** file.')]
    )

    const canUseTool = askInChat(target, {users: [owner]})
    const settings = {canUseTool, cwd, env: {...claudeEnv(api, cwd), PATH: process.env.PATH}}
    const turn = withFeedback(
      target,
      query({prompt: 'Make two files', options: {...settings, pathToClaudeCodeExecutable: claude}}),
      {render}
    )
    async function answer(words, label, text) {
      const isOpen = (message) => message.buttons.includes(label) && message.text.includes(words)
      const patiently = {timeout: 60_000, interval: 25}
      await press(await vi.waitFor(() => posted().find(isOpen) ?? expect.unreachable(words), patiently), label, {text})
    }
    await answer('plan', 'Revise…', 'Ask which database')
    await answer('plan', 'Approve')
    await answer('Which one?', 'SQLite')
    await answer('touch allowed.txt', 'Allow')
    await answer('touch denied.txt', 'Deny')
    await answer('npm init -y', 'Always (this session)')
    await turn

    const results = api.requests
      .at(-1)
      .messages.flatMap(({content}) => content)
      .filter(({type}) => type === 'tool_result')
      .map(({content}) => JSON.stringify(content))
    expect(results.slice(2, 5)).toEqual(
      ['Ask which database', 'approved', 'SQLite'].map((words) => expect.stringContaining(words))
    )
    expect(posted()[0].text).toContain('Make two files.')
    expect(['allowed.txt', 'denied.txt', 'package.json'].filter((name) => existsSync(join(cwd, name)))).toEqual([
      'allowed.txt',
      'package.json'
    ])
    expect(existsSync(join(cwd, '.claude', 'settings.local.json'))).toBe(false)
    expect(posted().at(-1).text).toMatch(/^I made one file\./)
    expect(posted().flatMap(({buttons}) => buttons)).toEqual([])
  })
})
