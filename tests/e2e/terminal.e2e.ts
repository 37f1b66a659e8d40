// The plugin that `peter plugin` writes, in the real Claude Code, in tmux. Started by run.js.
import {execFile, execFileSync} from 'node:child_process'
import {mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs'
import {networkInterfaces, tmpdir} from 'node:os'
import {join} from 'node:path'
import {setTimeout as sleep} from 'node:timers/promises'
import {fileURLToPath} from 'node:url'
import {promisify} from 'node:util'
import {expect, onTestFinished, test, vi} from 'vitest'
import {CONSTRUCTS, show} from '../terminal/screen.ts'
import {claudeEnv, startMessagesApi, text} from './messages-api.ts'
import {startTmux} from './tmux.ts'

const {E2E_CLAUDE: claude} = process.env
if (!claude || Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('Run these with `npm run test:e2e`')

const path = (relative) => fileURLToPath(new URL(`../../${relative}`, import.meta.url))
const reply = readFileSync(path('tests/terminal/fixtures/reply.md'), 'utf8')
/** A line at a time, slowly enough for Claude Code to make many batches of it. */
const streamed = (answer) => [text(...answer.split(/(?<=\n)/).flatMap((line) => [line, () => sleep(30)]))]
const DONE = /^\S \S+ for \d+s/m

async function setUp() {
  const api = await startMessagesApi()
  const home = mkdtempSync(join(tmpdir(), 'peter-e2e-'))
  const [cwd, plugin] = [join(home, 'project'), join(home, 'plugin')]
  mkdirSync(cwd)
  const printed = execFileSync(process.execPath, [path('packages/peter-cli/dist/main.js'), 'plugin', plugin])
  const config = {hasCompletedOnboarding: true, projects: {[cwd]: {hasTrustDialogAccepted: true}}}
  writeFileSync(join(home, '.claude.json'), JSON.stringify(config))
  // A key would have to be approved in a dialog, and a title would take a reply from the script.
  const {ANTHROPIC_API_KEY: token, ...rest} = claudeEnv(api, home)
  const env = {...rest, ANTHROPIC_AUTH_TOKEN: token, CLAUDE_CODE_DISABLE_TERMINAL_TITLE: '1'}
  const windows = []
  onTestFinished(() => {
    for (const window of windows) window.stop()
    api.close()
    rmSync(home, {recursive: true, maxRetries: 10})
  })

  async function cli(...args) {
    const running = promisify(execFile)(claude, args, {cwd, env})
    running.child.stdin.end()
    return (await running).stdout
  }
  async function open({columns = 80, rows = 120, options, settings, flags = ['--plugin-dir', plugin], more} = {}) {
    const all = JSON.stringify({...(options && {pluginConfigs: {peter: {options}}}), ...settings})
    const command = [claude, '--permission-mode', 'manual', '--settings', all, ...flags]
    const window = startTmux(command, {socket: join(home, 'tmux'), cwd, env: {...env, ...more}, columns, rows})
    windows.push(window)
    await window.shows(/❯/)
    return window
  }
  /** The rows of the answer, once it is whole. */
  async function ask(blocks) {
    const [window] = windows
    api.script.push(blocks)
    await window.enter('Go on')
    await window.shows(DONE)
    // The turn can end before its last batch is on the screen.
    await sleep(500)
    return window.capture()
  }
  const isTaught = () => JSON.stringify(api.requests.at(-1)).includes('## Drawings')
  return {api, home, plugin, printed: String(printed), cli, open, ask, isTaught}
}

test('Claude Code finds the plugin and its marketplace valid, and sees three hooks', async () => {
  const {plugin, cli} = await setUp()
  expect(JSON.parse(await cli('plugin', 'validate', '--json', plugin)).success).toBe(true)
  const report = await cli('plugin', 'validate', join(plugin, '.claude-plugin/plugin.json'))
  expect(report).toMatch(/hooks: session\.start, prompt\.compose, classic\.MessageDisplay$/m)
})

test.each([
  [60, 'dark'],
  [120, 'light']
])(
  'at %i columns on the %s theme, each construct is drawn, and the transcript is as written',
  async (columns, theme) => {
    const {home, open, ask, isTaught} = await setUp()
    const window = await open({columns, settings: {theme}})
    const plain = await ask(streamed(reply))

    const screen = await show(window.capture('-e'))
    expect(CONSTRUCTS.map(([text]) => [text, screen.styleOf(text)])).toEqual(CONSTRUCTS)
    const widths = screen.widths()
    const box = widths.filter((_, row) =>
      /^ {2}[╭├╰].*[╮┤╯]$|^ {2}│ (?:Ferry|Heron|かもめ丸|Puffin)/.test(screen.rows[row])
    )
    expect(box.length).toBeGreaterThan(6)
    expect(new Set(box).size).toBe(1)
    expect(widths[screen.rows.findIndex((row) => row.includes('◆ Peter'))]).toBe(columns)
    expect(plain).not.toMatch(/\\|```|\[\d+m/)
    expect(isTaught()).toBe(true)

    const folder = join(home, '.claude/projects')
    await vi.waitFor(() => {
      const file = readdirSync(folder, {recursive: true}).find((name) => name.endsWith('.jsonl'))
      const rows = readFileSync(join(folder, file), 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
      expect(rows.filter(({type}) => type === 'assistant').map(({message}) => message.content[0].text)).toEqual([reply])
    }, 10_000)
  }
)

test('a 60-row answer in a 30-row window prints once, under a tall status line', async () => {
  const {open, ask} = await setUp()
  const statusLine = {type: 'command', command: 'printf "one\\ntwo\\nthree\\nfour"'}
  await open({rows: 30, settings: {tui: 'default', statusLine}})
  const names = Array.from({length: 60}, (_, index) => `berth${index + 100}`)
  const [items, cells, lines] = [names.slice(0, 20), names.slice(20, 40), names.slice(40)]
  const answer = [
    ...items.map((name) => `- ${name}`),
    '',
    '|Berth|',
    '|-|',
    ...cells.map((name) => `|${name}|`),
    '',
    ...lines
  ]
  const screen = await ask(streamed(answer.join('\n')))
  expect(screen.match(/berth\d+/g)).toEqual(names)
  expect(screen).toMatch(/• berth100.*│ berth120 │.*three/s)
})

test('text that looks like markdown survives being parsed again, and an escape sequence is only shown', async () => {
  const {open, ask} = await setUp()
  await open()
  const signs = '__init__ a*b*c <div> a|b [1] ~5 &c #2 C:\\dir'
  const screen = await ask(
    streamed(
      [
        `Prose ${signs}\n\n- Item ${signs} \`x_y*z\`\n\n  \`\`\`js\n  let a = __b__\n  \`\`\`\n- https://a.example/x_y?a=1&b=%20~\n- Bell \x1b[31mred\x07`,
        `\`\`\`tree\nroot\n  1. a\n    # ${signs}\n\`\`\``,
        '```bar\nno figure here\n```',
        '```flow\nnever -> closed'
      ].join('\n\n')
    )
  )
  for (const row of [
    `Prose ${signs}`,
    `• Item ${signs} x_y*z`,
    '    let a = __b__',
    '• https://a.example/x_y?a=1&b=%20~',
    '• Bell ␛[31mred␇',
    `└─ # ${signs}`
  ])
    expect(screen).toContain(row)
  expect(screen).toMatch(/^ {2}no figure here$.*^ {2}never -> closed$/ms)
})

test('installed as the command says, it takes cards and the rule’s state from a command, which has 3 seconds', async () => {
  const {home, printed, cli, open, ask} = await setUp()
  const bridge = join(home, 'my bridge.js')
  writeFileSync(
    bridge,
    `const [kind, session, run, columns] = process.argv.slice(2)
    if (run === 'wf_slow') setTimeout(() => {}, 60_000)
    else console.log(JSON.stringify(kind === 'band-state' ? {state: 'ferry 3/5'} : {lines: ['\\x1b[2J' + run + ' in ' + columns]}))`
  )
  for (const [, args] of printed.matchAll(/^ {2}claude (plugin .*)/gm)) await cli(...args.split(' '))
  const options = {command: [process.execPath, bridge]}
  const window = await open({flags: [], settings: {pluginConfigs: {'peter@peter': {options}}}})
  const fence = (line) => `\`\`\`workflow\n${line}\n\`\`\`\n\n`
  await ask(streamed(`${fence('wf_slow Backup')}Between\n\n${fence('wf_1 Import')}🗣️ Peter: Done.`))
  await window.shows('Peter: Done')
  expect(window.capture().match(/Between/g)).toHaveLength(1)
  expect(window.capture()).toMatch(
    /wf_slow Backup\s+Between\s+Import · wf_1\s+wf_1 in 78\s+━━ ◆ Peter ━+ ferry 3\/5 ━━\n\n.*Peter: Done/
  )
})

test('lines that were held when the user interrupted are shown as written', async () => {
  const {api, open} = await setUp()
  const window = await open()
  api.script.push([text('Fares:\n\n| Ferry | Fare |\n|-|-|\n| Heron | £4 |\n', () => new Promise(() => {}))])
  await window.enter('Go on')
  await window.shows('Fares:')
  window.press('Escape')
  await window.shows('| Heron | £4 |')
  expect(window.capture().match(/\|.*\|$/gm)).toEqual(['| Ferry | Fare |', '|-|-|', '| Heron | £4 |'])
})

test('with NO_COLOR it draws without colour', async () => {
  const {open, ask} = await setUp()
  const window = await open({more: {NO_COLOR: '1'}})
  expect(await ask(streamed(reply))).toMatch(/│ __init__ │ ▶ │ a\*b\*c │.*^ {4}◦ Bicycles/ms)
  const screen = await show(window.capture('-e'))
  expect(CONSTRUCTS.filter(([text]) => screen.styleOf(text) !== '')).toEqual([])
})

test('switched off, it draws and teaches nothing', async () => {
  const {open, ask, isTaught} = await setUp()
  await open({options: {enabled: false}})
  const screen = await ask(streamed(reply))
  expect(screen).toContain('Timetable -> __init__')
  expect(screen).not.toMatch(/[▶•━]/)
  expect(isTaught()).toBe(false)
})

test('under -p, the output is byte for byte as without it, and the prompt has no section', async () => {
  const {api, plugin, cli, isTaught} = await setUp()
  const print = (...flags) => {
    api.script.push([text(reply)])
    return cli('-p', 'Go on', ...flags)
  }
  const without = await print()
  expect(without).toContain('Timetable -> __init__')
  expect(await print('--plugin-dir', plugin)).toBe(without)
  expect(isTaught()).toBe(false)

  const events = await print('--plugin-dir', plugin, '--output-format', 'stream-json', '--verbose')
  const [init, ...rest] = events
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  expect(init.plugins.map(({name}) => name)).toContain('peter')
  expect(rest.map(({message, result}) => message?.content[0].text ?? result)).toEqual([reply, reply])
})
