import {PassThrough} from 'node:stream'
import {askInChat, withFeedback} from 'discord-deliver'
import {expect, test, vi} from 'vitest'
import {connect, patiently, post, quick} from './discord.ts'

async function ask(tool, input, prepare = ({question}) => question) {
  const world = await connect()
  const decision = askInChat(await prepare(world), {users: [world.discord.owner.id], ...quick})(tool, input)
  const hasButtons = ({components}) => components.length > 0
  const request = await vi.waitFor(() => world.posted().find(hasButtons) ?? expect.unreachable(), patiently)
  return {...world, decision, request}
}

test('it hears a click with no help from the host, on a reply to the question', async () => {
  const {discord, question, request, decision} = await ask('Bash', {command: 'ls', description: 'List *files*'})
  expect(request.message_reference.message_id).toBe(question.id)
  await discord.click(request, 'Allow')
  expect((await decision).behavior).toBe('allow')
  expect(request.content).toBe('**🔐 Run this command?**\n```sh\nls\n```\n-# List \\*files\\*\n✅ Allowed · owner')
})

test('a request whose response was lost is posted once, and can be answered', async () => {
  const {discord, request, decision, posted} = await ask('Bash', {command: 'ls'}, ({discord, channel}) => {
    discord.failNext(post, 'drop after storing', '500')
    return channel
  })
  await discord.click(request, 'Allow')
  expect((await decision).behavior).toBe('allow')
  await vi.waitFor(() => expect(posted()).toMatchObject([{components: []}]), patiently)
})

test('an interaction can be asked in', async () => {
  const {discord, request, decision} = await ask(
    'Bash',
    {command: 'ls'},
    async ({interact}) => (await interact()).interaction
  )
  await discord.click(request, 'Deny')
  expect((await decision).behavior).toBe('deny')
})

test('a status and a request that come together do not both fill an interaction’s response', async () => {
  const {discord, interact, posted, seen} = await connect()
  const {interaction} = await interact()
  const filling = new Promise((resolve) => {
    discord.fault = ({route}) => (route.startsWith('PATCH') ? new Promise(resolve) : undefined)
  })
  const output = new PassThrough()
  const done = withFeedback(interaction, output, {render: (content) => ({messages: [{content}]}), ackDelayMs: 0})
  const release = await filling
  discord.fault = () => undefined
  const decision = askInChat(interaction, {users: [discord.owner.id]})('Bash', {command: 'ls'})
  setImmediate(release)
  const hasButtons = ({components}) => components.length > 0
  await discord.click(await vi.waitFor(() => posted().find(hasButtons) ?? expect.unreachable(), patiently), 'Allow')
  await decision
  output.end('Done')
  await done
  expect(seen()).toEqual([expect.stringContaining('Allowed'), 'Done'])
})

test('a link in a question is not fetched for a preview', async () => {
  const questions = [{question: 'Open https://example.com/?k=1 :tada:?', options: [{label: 'Yes'}, {label: 'No'}]}]
  const {discord, request} = await ask('AskUserQuestion', {questions})
  expect(request.content).toBe('**❓ Open https\\://example.com/?k=1 \\:tada:?**')
  await discord.click(request, 'No')
})

test('without Attach Files, a long command is shown whole as text before its buttons', async () => {
  const command = Array.from({length: 300}, (_, index) => `echo ${index}`).join('\n')
  const {discord, request, seen} = await ask('Bash', {command}, ({discord, channel}) => {
    discord.deny(channel.id, ['AttachFiles'])
    return channel
  })
  expect(
    seen()
      .slice(0, -1)
      .join('\n')
      .match(/^echo \d+$/gm)
      .join('\n')
  ).toBe(command)
  await discord.click(request, 'Deny')
})
