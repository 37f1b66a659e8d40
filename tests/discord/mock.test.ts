// Other tests lean on the mock's strictness, so it is checked here, through the real discord.js.
import {WebhookClient} from 'discord.js'
import {afterAll, afterEach, expect, test} from 'vitest'
import {MockDiscord} from './mock.ts'

const discord = await MockDiscord.start()
const channelId = discord.addChannel()
const client = await discord.login()
const channel = client.channels.cache.get(channelId)
afterEach(() => void client.removeAllListeners('interactionCreate'))
afterAll(() => discord.close())

const row = (...components) => ({type: 1, components})
const button = (label, more) => ({type: 2, style: 1, label, custom_id: label, ...more})
const link = (url) => ({type: 2, style: 5, label: 'Open', url})
const options = (count) => Array.from({length: count}, (_, index) => ({label: `L${index}`, value: `v${index}`}))
const select = (more) => ({type: 3, custom_id: 'pick', options: options(3), ...more})
const post = (components) => client.rest.post(`/channels/${channel.id}/messages`, {body: {content: 'x', components}})
const modal = (label) => ({
  custom_id: 'form',
  title: 'Revise',
  components: [{type: 18, label, component: {type: 4, custom_id: 'text', style: 2}}]
})

test.each([
  ['rows', 5, (n) => options(n).map(({label}) => row(button(label)))],
  ['buttons in a row', 5, (n) => [row(...options(n).map(({label}) => button(label)))]],
  ['characters in a label', 80, (n) => [row(button('😀'.repeat(n), {custom_id: 'a'}))]],
  ['characters in an id', 100, (n) => [row(button('a', {custom_id: 'a'.repeat(n)}))]],
  ['uses of an id', 1, (n) => options(n).map(() => row(button('a')))],
  ['characters in a link', 512, (n) => [row(link('https://example.com/'.padEnd(n, 'a')))]],
  ['options', 25, (n) => [row(select({options: options(n)}))]],
  ['picks of three options', 3, (n) => [row(select({max_values: n}))]],
  [
    'characters in a description',
    100,
    (n) => [row(select({options: [{...options(1)[0], description: 'a'.repeat(n)}]}))]
  ],
  ['controls in a row with a select', 1, (n) => [row(...[select(), button('a')].slice(0, n))]]
])('%s: %i at most', async (_, limit, build) => {
  expect((await post(build(limit))).components).toEqual(build(limit))
  await expect(post(build(limit + 1))).rejects.toMatchObject({code: 50035})
})

test('a click updates its message, whose buttons are then gone and whose file is kept', async () => {
  client.on('interactionCreate', (click) => click.update({content: click.customId, components: []}))
  const sent = await channel.send({
    components: [row(button('Yes'))],
    files: [{name: 'a.txt', attachment: Buffer.from('a')}]
  })
  expect(await discord.click(sent, 'Yes')).toMatchObject({response: 7, message: {content: 'Yes', attachments: [{}]}})
  await expect(discord.click(sent, 'Yes')).rejects.toThrow('0 buttons')
})

test('an ephemeral response is for its user alone, and is not in the history', async () => {
  client.on('interactionCreate', (pick) => pick.reply({content: pick.values.join(), flags: 64}))
  const sent = await post([row(select({max_values: 2}))])
  await expect(discord.select(sent, ['L0', 'L1', 'L2'])).rejects.toThrow('3 picks')
  await discord.select(sent, ['L0', 'L2'], {user: discord.stranger})
  expect(discord.posted(channel.id, discord.stranger).at(-1).content).toBe('v0,v2')
  expect(discord.posted(channel.id).at(-1).id).toBe(sent.id)
  expect((await channel.messages.fetch({limit: 1})).first().id).toBe(sent.id)
})

test('a modal is checked, and its submission may defer and then edit the message', async () => {
  const refusals = []
  const show = (to, label) =>
    client.rest.post(`/interactions/${to.id}/${to.token}/callback`, {body: {type: 9, data: modal(label)}})
  client.on('interactionCreate', async (use) => {
    await show(use, use.isButton() ? 'a'.repeat(46) : 'Again').catch(({code}) => refusals.push(code))
    if (use.isButton()) return use.showModal(modal('What should change?'))
    await use.deferUpdate()
    await use.editReply(use.fields.getTextInputValue('text'))
  })
  const sent = await post([row(button('Revise'))])
  const opened = await discord.click(sent, 'Revise')
  await expect(discord.submit(opened.modal, 'x', {user: discord.stranger})).rejects.toThrow('not open')
  const {message} = await discord.submit(opened.modal, 'Shorter')
  await expect.poll(() => message.content).toBe('Shorter')
  expect([message.id, discord.buttons(sent), refusals]).toEqual([sent.id, ['Revise'], [50035, 50035]])
})

test('a slash command runs once it is registered', async () => {
  client.on('interactionCreate', (command) => command.reply(command.options.getString('name')))
  await expect(discord.command(channel.id, 'model')).rejects.toThrow('not registered')
  await client.application.commands.set([
    {name: 'model', description: 'd', options: [{type: 3, name: 'name', description: 'd'}]}
  ])
  expect((await discord.command(channel.id, 'model', {name: 'opus'})).message.content).toBe('opus')
})

test('a webhook drops components unless it asks for them, and takes only links', async () => {
  const hook = new WebhookClient(discord.addWebhook(channel.id).client, {rest: {api: discord.api}})
  const components = [row(link('https://example.com/'))]
  expect((await hook.send({content: 'x', components})).components).toEqual([])
  expect((await hook.send({content: 'x', components, withComponents: true})).components).toHaveLength(1)
  await expect(hook.send({components: [row(button('a'))], withComponents: true})).rejects.toMatchObject({code: 50035})
  hook.destroy()
})

test('a forgotten nonce posts again, and the history has no nonces', async () => {
  const send = () => channel.send({content: 'x', nonce: 'n', enforceNonce: true})
  const first = await send()
  expect((await send()).id).toBe(first.id)
  discord.forgetNonces()
  const second = await send()
  const later = await client.rest.get(`/channels/${channel.id}/messages`, {
    query: new URLSearchParams({after: first.id})
  })
  expect(later.map(({id, nonce}) => [id, nonce])).toEqual([[second.id, undefined]])
})
