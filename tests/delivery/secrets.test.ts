// Made-up keys are planted in every field of a turn, and looked for in all that a chat or a log is given.
import {PassThrough} from 'node:stream'
import {setTimeout as sleep} from 'node:timers/promises'
import {inspect} from 'node:util'
import fc from 'fast-check'
import {alert} from 'remark-preset-peter'
import {describe, expect, test, vi} from 'vitest'
import {madeUp, privateKey} from '../../packages/mask-secrets/test/made-up.ts'
import {delta, init, said, toolResult, toolUse} from '../discord/claude-events.ts'
import {chats} from './chats.ts'

const seed = Number(process.env.FUZZ_SEED ?? 1)
const runs = (usual) => ({seed, numRuns: Number(process.env.FUZZ_RUNS ?? usual)})
const line = (event) => `${JSON.stringify(event)}\n`

const SHAPES = [
  (body) => `ghp_${body.slice(0, 36)}`,
  (body) => `sk-ant-api03-${body}`,
  (body) => `xoxb-1${body.slice(0, 40)}`,
  (body) => `7000000001:AA${body.slice(0, 33)}`,
  (body) => `https://discord.com/api/webhooks/12/${body.slice(0, 68)}`,
  (body) => `postgres://app:${body.slice(0, 24)}@db/shop`,
  (body) => `Authorization: Bearer 7${body.slice(0, 30)}`,
  (body) => privateKey().replace(/(?<=\n).{64}/g, body.slice(0, 64)),
  // The host lists this one.
  (body) => body.slice(0, 20)
]

/** `key` stands after any amount of text, so that each cut falls inside it in some run. */
const plants = fc
  .tuple(fc.nat(), fc.constantFrom(...SHAPES), fc.oneof(fc.nat(70), fc.nat(320)), fc.nat(200))
  .map(([number, shape, before, after]) => {
    const body = madeUp(90, String(number))
    const key = shape(body)
    const text = `${'word '.repeat(70).slice(0, before)} ${key} ${'more '.repeat(40).slice(0, after)}`.trim()
    return {key, text, body, secrets: key === body.slice(0, 20) ? {values: [key]} : undefined}
  })

function expectNone({body}, ...outputs) {
  const bytesAsText = (_, value) => (value?.type === 'Buffer' ? String(Buffer.from(value.data)) : value)
  const all = JSON.stringify(outputs, bytesAsText)
  const pieces = Array.from({length: body.length - 5}, (_, at) => body.slice(at, at + 6))
  expect(pieces.filter((piece) => all.includes(piece)).map((piece) => all.split(piece)[0].slice(-200))).toEqual([])
}

const answerWith = ({key, text}) => {
  const cell = key.includes('\n') ? 'none' : key
  return [
    `It is ${text}`,
    `\`\`\`js\n${`// ${text}\n`.repeat(20)}\`\`\``,
    `| Name | Key | Note |\n|---|---|---|\n${`| a | ${cell} | b |\n`.repeat(45)}`,
    `\`\`\`json\n${JSON.stringify({owner: 'ann', note: text})}\n\`\`\``,
    `[${cell}](https://example.org/?q=${cell.includes(' ') ? '' : cell}) <!-- ${text} -->`
  ].join('\n\n')
}

const questionsWith = ({text}) => [
  {question: text, header: text, options: [{label: text, description: `So ${text}`, preview: text}, {label: 'No'}]}
]

const callsWith = (plant, {text} = plant) => [
  ['Bash', {command: `echo ${text}`, description: text}],
  ['Edit', {file_path: text, old_string: `a\n${text}`, new_string: `b\n${text}\n${text}`}],
  ['Write', {file_path: '.env', content: `${text}\n`.repeat(40)}],
  ['WebFetch', {url: text, prompt: text}],
  ['mcp__shop__pay', {[text]: [{deep: text}], query: text, password: plant.body.slice(40, 52)}],
  ['TodoWrite', {todos: [{content: text, activeForm: text, status: 'in_progress'}]}],
  ['AskUserQuestion', {questions: questionsWith(plant)}],
  ['ExitPlanMode', {plan: `1. Use ${text}\n2. Stop`, note: text}]
]

function workWith(plant) {
  const {text} = plant
  const hit = JSON.stringify({url: 'https://example.org/a', title: text, description: text})
  return [
    line({type: 'assistant', message: {content: [{type: 'thinking', thinking: text}]}}),
    said(`The old one was ${text}, and it leaked in 2019.`),
    toolUse('s', 'mcp__brave__brave_web_search', {query: text}) + toolResult('s', hit),
    ...callsWith(plant).map(([name, input], at) => toolUse(`t${at}`, name, input) + toolResult(`t${at}`, text))
  ]
}

function inputsWith(plant) {
  const {text, key} = plant
  const work = init + workWith(plant).join('')
  const calls = callsWith(plant)
  const permission_denials = calls.map(([tool_name, tool_input], at) => ({
    tool_name,
    tool_input,
    tool_use_id: `d${at}`
  }))
  const hook = (fields) => line({session_id: 's', transcript_path: '/t', ...fields})
  const rows = (words) => words.match(/.{1,76}/g).join('\n  ')
  const screen = (body) => `❯ Go\n\n● Bash(env)\n  ⎿  3 lines\n\n${body}\n`
  const rule = '─'.repeat(78)
  return [
    answerWith(plant),
    work + line({type: 'result', subtype: 'success', result: answerWith(plant), permission_denials}),
    work + line({type: 'result', subtype: 'error_during_execution', errors: [text]}),
    work + delta(`It is ${key.slice(0, -3)}`),
    ...calls.map(([tool_name, tool_input]) => hook({hook_event_name: 'PermissionRequest', tool_name, tool_input})),
    hook({hook_event_name: 'Notification', message: text}),
    hook({hook_event_name: 'StopFailure', error_details: text}),
    ...(/\s/.test(key)
      ? []
      : [
          screen(`● ${rows(`${'a/'.repeat(30)}=${key}`)}\n\n${rule}\n❯ \n${rule}`),
          screen(
            `${rule}\n Bash command\n\n  ${rows(`${'a/'.repeat(30)}=${key}`)}\n\n Do you want to proceed?\n ❯ 1. Yes\n   2. No`
          )
        ]),
    alert({text, title: text})
  ]
}

describe.each(chats)('$name', ({name, api: {askInChat, withFeedback}, render, connect}) => {
  const withFiles = name === 'Discord' ? {} : {[name.toLowerCase()]: {files: true}}

  test('no key is in what is rendered, or in what it falls back to', async () => {
    const variants = (plant) => [
      {},
      withFiles,
      {prompt: 'search for it'},
      {prompt: '--raw'},
      {notes: 'inline', chatSyntax: false},
      {plugins: [() => () => expect.fail(plant.text)]},
      {parser: () => {}, plugins: [() => (tree) => void tree.children.push({type: 'code', value: plant.text})]}
    ]
    await fc.assert(
      fc.asyncProperty(plants, fc.nat(6), async (plant, variant) => {
        for (const input of inputsWith(plant)) {
          const result = await render(input, {secrets: plant.secrets, ...variants(plant)[variant]})
          expect(result.messages).not.toEqual([])
          expectNone(plant, result)
        }
        const broken = function () {
          this.parser = () => expect.fail(plant.text)
        }
        for (const options of [{stripArtifacts: false}, {parser: broken}])
          expectNone(plant, await render(answerWith(plant), {secrets: plant.secrets, ...options}))
      }),
      {...runs(25), endOnFailure: true}
    )
  })

  test('no key is in a status, a draft, a fallback, a warning or an error', async () => {
    await fc.assert(
      fc.asyncProperty(plants, fc.boolean(), async (plant, fails) => {
        const {target, mock} = await connect()
        const output = new PassThrough()
        const timing = {ackDelayMs: 0, editIntervalMs: 1, postIntervalMs: 0, retryDelayMs: 1}
        const failing = (raw, options) => (options.from ? render(raw, options) : expect.fail(plant.text))
        const options = {...timing, preview: true, secrets: plant.secrets, render: fails ? failing : render}
        const done = withFeedback(target, output, options).catch((error) => inspect(error, {depth: null}))
        for (const piece of [init, ...workWith(plant), ...`It is ${plant.key} now.`.match(/.{1,17}/gs).map(delta)]) {
          output.write(piece)
          await sleep(6)
        }
        output.destroy(new Error(plant.text, {cause: new Error(plant.text)}))
        expect(await done).toContain('••••')
        expect(JSON.stringify(mock.requests)).toContain('It is')
        expectNone(plant, await done, mock.requests, [...(mock.uploads?.values() ?? [])])
      }),
      {...runs(6), endOnFailure: true}
    )
  })

  test('no key is on a request, and the unmasked input is what is allowed', async () => {
    await fc.assert(
      fc.asyncProperty(plants, async (plant) => {
        const {target, mock, owner, posted, press} = await connect()
        const canUseTool = askInChat(target, {users: [owner], postIntervalMs: 0, secrets: plant.secrets})
        const rules = [{toolName: 'Bash', ruleContent: plant.key}]
        const suggestions = [{type: 'addRules', behavior: 'allow', rules}]
        for (const [tool, input] of callsWith(plant)) {
          const decision = canUseTool(tool, input, {title: plant.text, decisionReason: plant.text, suggestions})
          const open = () => posted().find(({buttons}) => buttons.length > 0) ?? expect.unreachable()
          const request = await vi.waitFor(open, {timeout: 30_000, interval: 5})
          await press(request, request.buttons[0])
          expect((await decision).updatedInput).toMatchObject(input)
        }
        expectNone(plant, mock.requests, posted())
      }),
      {...runs(5), endOnFailure: true}
    )
  })
})
