import {inspect} from 'node:util'
import {EmbedBuilder, WebhookClient} from 'discord.js'
import {askInChat, DeliveryError, deliver} from 'discord-deliver'
import fc from 'fast-check'
import {describe, expect, test} from 'vitest'
import {Refusal} from '../../../tests/discord/limits.ts'
import {connect, post, quick, silent, texts} from './discord.ts'

const embed = {
  author: {name: 'shop_one *news*'},
  title: 'Prices',
  url: 'https://example.com/prices',
  description: 'Checked **today**',
  fields: [{name: 'Technic', value: '£180'}],
  image: {url: 'https://example.com/a.png'},
  footer: {text: '2 results'},
  timestamp: '2026-01-01T00:00:00Z'
}
const embedText = [
  '-# shop\\_one \\*news\\*',
  '**Prices**',
  '<https://example.com/prices>',
  'Checked **today**',
  '**Technic**',
  '£180',
  '<https://example.com/a.png>',
  '-# 2 results',
  '-# <t:1767225600:f>'
].join('\n')
const file = (name, data) => ({name, attachment: Buffer.from(data)})
const failure = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error
  )

describe('an ordinary reply', () => {
  test('answers the question with its first message, notifies once and pings no one', async () => {
    const {question, posted} = await connect()
    const receipt = await deliver(question, [{content: '@everyone hi'}, {embeds: [embed], files: [file('a.txt', 'A')]}])
    expect(posted()).toMatchObject([
      {content: '@everyone hi', flags: 0, message_reference: {message_id: question.id}, allowed_mentions: {parse: []}},
      {embeds: [embed], attachments: [{filename: 'a.txt'}], flags: silent, type: 0}
    ])
    expect(receipt).toEqual({sent: posted().map(({id}) => id), warnings: []})
  })

  test('goes to a thread', async () => {
    const {discord, client, channel, seen} = await connect()
    const id = discord.addChannel({parent: channel.id})
    await deliver(await client.channels.fetch(id), texts('a', 'b'))
    expect(seen(id)).toEqual(['a', 'b'])
  })

  test('skips empty messages, and splits content that is too long without cutting content that fits', async () => {
    const {channel, seen} = await connect()
    const fits = '😀'.repeat(2000)
    await deliver(channel, texts('', ' \n', fits, `${'a'.repeat(1500)}\n${'b'.repeat(1500)}`))
    expect(seen()).toEqual([fits, 'a'.repeat(1500), 'b'.repeat(1500)])
  })

  test('puts ✅ and ❌ on an alert and on nothing else', async () => {
    const {channel, posted} = await connect()
    await deliver(channel, texts('🔔 **Offer**\n£180', 'Accept?'))
    await deliver(channel, texts('I rang the 🔔 **twice**'))
    await deliver(channel, texts('🔔 **Offer**'), {reactions: ['👀']})
    await deliver(channel, texts('🔔 **Door** 🚪\n\nReact 👍🏽 to open, 🔒 to lock.'))
    expect(posted().map(({reacted}) => reacted)).toEqual([[], ['✅', '❌'], [], ['👀'], ['👍🏽', '🔒']])
  })

  test('names a wrong target or wrong messages', async () => {
    const {channel} = await connect()
    await expect(deliver(null, texts('a'))).rejects.toThrow('the target must be')
    await expect(deliver(channel, {messages: []})).rejects.toThrow('must be an array')
    await expect(deliver(channel, ['a'])).rejects.toThrow('message objects')
  })
})

describe('a hand-made message', () => {
  test('keeps its flags', async () => {
    const {channel, posted} = await connect()
    await deliver(channel, [
      {content: 'a', flags: 'SuppressNotifications'},
      {content: 'b', flags: ['SuppressEmbeds']}
    ])
    expect(posted().map(({flags}) => flags)).toEqual([silent, silent | 4])
  })

  test('is not dropped for holding only a poll or a sticker', async () => {
    const {discord, channel} = await connect()
    const poll = {question: {text: 'Lunch?'}, answers: [{text: 'Yes'}], duration: 1}
    const {sent} = await deliver(channel, [{poll}, {stickers: ['1']}])
    expect(sent).toHaveLength(2)
    expect(discord.requestsTo(post)).toMatchObject([{body: {poll: {duration: 1}}}, {body: {sticker_ids: ['1']}}])
  })

  test('that differs from an earlier reply only in its buttons is posted', async () => {
    const {question, posted} = await connect()
    const row = (label) => ({type: 1, components: [{type: 2, style: 1, label, custom_id: label}]})
    for (const label of ['Yes', 'No', 'No']) await deliver(question, [{components: [row(label)]}])
    expect(posted()).toHaveLength(2)
  })

  test('that is ephemeral never goes out in public', async () => {
    const {interact, posted} = await connect()
    const {interaction} = await interact()
    const reply = [{content: 'Private', flags: 'Ephemeral'}]
    await expect(deliver(interaction, reply)).rejects.toThrow('deferred with the Ephemeral flag')
    expect(posted()).toEqual([])
    await interaction.deferReply({flags: 'Ephemeral'})
    await deliver(interaction, reply)
    expect(posted()).toMatchObject([{content: 'Private', flags: 64}])
  })
})

describe('exactly once, in order', () => {
  test.each(['429', '500', 'drop'])('a %s on one message does not drop the later ones', async (fault) => {
    const {discord, channel, seen} = await connect()
    discord.failNext(post, undefined, ...Array(6).fill(fault))
    await deliver(channel, texts('a', 'b', 'c'), quick)
    expect(seen()).toEqual(['a', 'b', 'c'])
  })

  test('a 429 is waited out when the client is set to reject on it', async () => {
    const {discord, channel, seen} = await connect({rest: {rejectOnRateLimit: () => true}})
    discord.failNext(post, '429', '429')
    await deliver(channel, texts('a'), quick)
    expect(seen()).toEqual(['a'])
  })

  test('two replies that race for a channel do not interleave', async () => {
    const {discord, channel, question, seen} = await connect()
    discord.failNext(post, 'drop', undefined, 'drop')
    await Promise.all([deliver(question, texts('a1', 'a2', 'a3'), quick), deliver(channel, texts('b1', 'b2'), quick)])
    expect(seen()).toEqual(['a1', 'a2', 'a3', 'b1', 'b2'])
  })

  test('a retry after a timeout does not post twice', async () => {
    const {discord, client, channel, seen} = await connect({rest: {retries: 0}})
    const late = {}
    client.rest.options.timeout = 200
    discord.fault = () => {
      discord.fault = () => undefined
      return new Promise((resolve) => Object.assign(late, {resolve}))
    }
    await deliver(channel, texts('a'), quick)
    late.resolve()
    await new Promise(setImmediate)
    expect(discord.requestsTo(post).length).toBeGreaterThan(1)
    expect(seen()).toEqual(['a'])
  })

  test('a redelivery after a restart posts only what was missing, equal chunks included', async () => {
    const {discord, channel, question, seen} = await connect()
    const reply = texts('same', 'same', 'end')
    discord.failNext(post, undefined, undefined, 'drop')
    await failure(deliver(question, reply, {retries: 0}))
    const again = (await discord.login()).channels.cache.get(channel.id)
    await deliver(await again.messages.fetch(question.id), reply)
    expect(seen()).toEqual(['same', 'same', 'end'])
  })

  test('a channel gets the same text twice, unless a key says that it is the same occasion', async () => {
    const {channel, seen} = await connect()
    for (const key of [undefined, undefined, 'monday', 'monday', 'tuesday']) await deliver(channel, texts('ok'), {key})
    expect(seen()).toHaveLength(4)
  })

  test('a failure notice does not suppress the real answer', async () => {
    const {question, seen} = await connect()
    await deliver(question, texts('⚠️ Failed'))
    await deliver(question, texts('The answer'))
    expect(seen()).toEqual(['⚠️ Failed', 'The answer'])
  })

  test('a failed continuation is reported as unsent, and resuming repeats nothing', async () => {
    const {discord, channel, posted, seen} = await connect()
    discord.failNext(post, undefined, 'drop after storing', 'drop')
    const error = await failure(deliver(channel, texts('a', 'b', 'c'), {...quick, retries: 1}))
    expect(error).toBeInstanceOf(DeliveryError)
    expect(error.message).toMatch(/^Sent 1 of 3 messages: .*UND_ERR_SOCKET/)
    expect(error).toMatchObject({sent: [posted()[0].id], unsent: texts('b', 'c')})
    discord.requests.length = 0
    const receipt = await error.resume()
    expect(discord.requestsTo(post).map(({body}) => body.content)).toEqual(['c'])
    expect(seen()).toEqual(['a', 'b', 'c'])
    expect(receipt.sent).toEqual(posted().map(({id}) => id))
  })

  describe('a resume after Discord has forgotten the nonce', () => {
    const reply = [{content: 'ok ', embeds: [embed], files: [file('a.txt', 'A')]}, {content: 'end'}]

    test.each([
      ['that was stored', 'drop after storing'],
      ['that was not, though an earlier one is like it', 'drop']
    ])('posts once a message %s', async (_, fault) => {
      const {discord, channel, posted} = await connect()
      await deliver(channel, reply)
      discord.failNext(post, fault)
      const error = await failure(deliver(channel, reply, {retries: 0}))
      await channel.messages.fetch()
      // So that it has no nonce to go by.
      channel.messages.cache.clear()
      discord.forgetNonces()
      const {sent} = await error.resume()
      expect(posted().map(({content}) => content.trim())).toEqual(['ok', 'end', 'ok', 'end'])
      expect(sent).toEqual(
        posted()
          .slice(2)
          .map(({id}) => id)
      )
    })

    test('is not taken in by a later reply that is like it', async () => {
      const {discord, channel, seen} = await connect()
      discord.failNext(post, 'drop')
      const error = await failure(deliver(channel, texts('ok'), {retries: 0}))
      await deliver(channel, texts('ok'))
      discord.forgetNonces()
      await error.resume()
      expect(seen()).toEqual(['ok', 'ok'])
    })

    test('still sends where the bot may not read', async () => {
      const {discord, channel, seen} = await connect()
      discord.failNext(post, 'drop')
      const error = await failure(deliver(channel, texts('ok'), {retries: 0}))
      discord.fault = ({route}) => (route.startsWith('GET') ? new Refusal(403, 50001, 'Missing Access') : undefined)
      await error.resume()
      expect(seen()).toEqual(['ok'])
    })
  })

  test('what discord.js caches of a reply holds the host’s own client', async () => {
    const {client, channel} = await connect()
    const {sent} = await deliver(channel, texts('a'))
    expect(channel.messages.cache.get(sent[0]).client).toBe(client)
  })

  test('a refusal is not retried, says what to do, and does not block the channel', async () => {
    const {discord, channel, seen} = await connect({deny: ['SendMessages']})
    const error = await failure(deliver(channel, texts('a')))
    expect(error).toMatchObject({code: 50013, message: expect.stringContaining('Send Messages permission')})
    expect(discord.requestsTo(post)).toHaveLength(1)
    discord.deny(channel.id, [])
    await deliver(channel, texts('b'))
    expect(seen()).toEqual(['b'])
  })

  test('a request that cannot be made is not taken for a network fault', async () => {
    const {client, channel} = await connect()
    client.rest.setToken('two\nlines')
    expect(await failure(deliver(channel, texts('a'), quick))).toMatchObject({transient: false})
  })

  test('500 replies over 20 channels survive a fifth of requests failing', async () => {
    const {discord, client, seen} = await connect()
    const channels = await Promise.all(Array.from({length: 20}, () => client.channels.fetch(discord.addChannel())))
    const faults = ['429', '500 after storing', 'drop after storing']
    const order = fc.sample(fc.noBias(fc.nat(14)), {seed: 5, numRuns: 5000})
    let failed = 0
    discord.fault = () => {
      const fault = faults[order.pop()]
      if (fault) failed++
      return fault
    }
    const replies = Array.from({length: 500}, (_, reply) => ({
      channel: channels[reply % 20],
      contents: Array.from({length: 1 + (reply % 3)}, (_, part) => `reply ${reply} part ${part}`)
    }))
    await Promise.all(replies.map(({channel, contents}) => deliver(channel, texts(...contents), quick)))
    for (const channel of channels) {
      expect(seen(channel.id)).toEqual(replies.flatMap((reply) => (reply.channel === channel ? reply.contents : [])))
    }
    expect(failed / discord.requestsTo(post).length).toBeCloseTo(0.2, 1)
  })
})

describe('fallbacks', () => {
  test('a deleted question gets a plain message', async () => {
    const {discord, question, posted} = await connect()
    discord.messages.get(question.id).deleted = true
    await deliver(question, texts('a'))
    expect(posted()).toMatchObject([{content: 'a', type: 0}])
  })

  describe.each(['known', 'unknown'])('with the missing permission %s to the client', (knowledge) => {
    async function without(...deny) {
      const world = await connect(knowledge === 'known' ? {deny} : {})
      world.discord.deny(world.channel.id, deny)
      return world
    }

    test('no Read Message History: a plain message', async () => {
      const {question, posted} = await without('ReadMessageHistory')
      await deliver(question, texts('a'))
      expect(posted()).toMatchObject([{content: 'a', type: 0}])
    })

    test('no Embed Links: the embed as text, in its place', async () => {
      const {question, seen} = await without('EmbedLinks')
      const reply = [{content: 'Here', embeds: [embed]}, {embeds: [new EmbedBuilder(embed)]}, {content: 'Done'}]
      const {warnings} = await deliver(question, reply)
      await deliver(question, reply)
      expect(seen()).toEqual(['Here', embedText, embedText, 'Done'])
      expect(warnings[0]).toMatch(/^Embeds went as text/)
    })

    test('no Attach Files: the file in code blocks, with every line', async () => {
      const {channel, posted, seen} = await without('AttachFiles')
      const lines = Array.from({length: 400}, (_, index) => `print(${index}) # @everyone`)
      const allowedMentions = {parse: ['everyone']}
      await deliver(channel, [{content: 'Code', allowedMentions, files: [file('a_b.py', lines.join('\n'))]}])
      const [first, ...rest] = seen()
      expect(first).toBe('Code')
      expect(rest[0]).toMatch(/^📎 a\\_b.py\n/)
      expect(rest.flatMap((text) => /```py\n(.*)\n```$/s.exec(text)[1].split('\n'))).toEqual(lines)
      expect(posted()[1].allowed_mentions).toEqual({parse: []})
    })

    test('neither permission: both as text', async () => {
      const {channel, seen} = await without('AttachFiles', 'EmbedLinks')
      await deliver(channel, [{embeds: [embed], files: [file('a.txt', 'A')]}])
      expect(seen()).toEqual([embedText, '📎 a.txt\n```txt\nA\n```'])
    })

    test('no Add Reactions: the alert still arrives', async () => {
      const {channel, seen} = await without('AddReactions')
      const {warnings} = await deliver(channel, texts('🔔 **Offer**'))
      expect(seen()).toEqual(['🔔 **Offer**'])
      expect(warnings).toEqual([expect.stringContaining('Add Reactions')])
    })
  })

  test('a refused embed goes as text, and its file is still attached', async () => {
    const {channel, posted} = await connect()
    await deliver(channel, [{embeds: [{title: 'Bad', url: 'ftp://x', description: 'Kept'}], files: [file('a', 'A')]}])
    expect(posted()).toMatchObject([{attachments: [{filename: 'a'}]}, {content: '**Bad**\nKept'}])
  })

  test('a refused button costs only itself, and its link follows as text', async () => {
    const {discord, channel, posted, seen} = await connect()
    const url = `https://example.com/${'a'.repeat(600)}`
    const buttons = [
      {type: 2, style: 1, label: 'Yes', custom_id: 'yes'},
      {type: 2, style: 5, label: 'Map', url}
    ]
    const reply = [{content: 'a', embeds: [embed], components: [{type: 1, components: buttons}]}, {content: 'b'}]
    const {warnings} = await deliver(channel, reply)
    expect(seen()).toEqual(['a', `Map: <${url}>`, 'b'])
    expect([discord.buttons(posted()[0]), posted()[0].embeds]).toEqual([['Yes'], [embed]])
    expect(warnings).toEqual([expect.stringMatching(/^Buttons or selects were left off/)])
  })

  test('too many rows of buttons do not cost the reply', async () => {
    const {channel, posted} = await connect()
    const row = (_, index) => ({type: 1, components: [{type: 2, style: 1, label: 'Go', custom_id: String(index)}]})
    await deliver(channel, [{content: 'a', components: Array.from({length: 6}, row)}])
    expect(posted()).toMatchObject([{content: 'a', components: []}])
  })

  test('a file that is too large does not keep the others back', async () => {
    const {discord, channel, posted} = await connect()
    discord.maxFileSize = 4
    await deliver(channel, [{content: 'a', files: [file('long.txt', 'Too long'), file('a.png', [137, 0])]}])
    expect(posted()).toMatchObject([
      {content: 'a'},
      {content: expect.stringContaining('Too long')},
      {attachments: [{filename: 'a.png'}]}
    ])
  })

  test('a reply that the bot could not post at all keeps its embeds and files for the resume', async () => {
    const {discord, channel, posted} = await connect()
    const reply = [{content: 'a', embeds: [embed], files: [file('a.txt', 'A')]}]
    discord.deny(channel.id, ['SendMessages'])
    const error = await failure(deliver(channel, reply))
    expect(error.unsent).toMatchObject(reply)
    discord.deny(channel.id, [])
    expect((await error.resume()).warnings).toEqual([])
    expect(posted()).toMatchObject([{content: 'a', embeds: [embed], attachments: [{filename: 'a.txt'}]}])
  })

  test('a file that text cannot carry is reported after the rest, and can be resumed', async () => {
    const {discord, channel, posted, seen} = await connect()
    discord.maxFileSize = 2
    const image = file('a.png', [137, 80, 0, 255])
    const error = await failure(deliver(channel, [{content: 'a', files: [image]}, {content: 'b'}]))
    expect(seen()).toEqual(['a', '⚠️ I could not attach a.png here.', 'b'])
    expect(error.unsent).toMatchObject([{files: [image]}])
    discord.maxFileSize = 100
    await error.resume()
    expect(posted().slice(3)).toMatchObject([{attachments: [{filename: 'a.png'}]}])
  })
})

describe('an interaction', () => {
  test('is answered once through faults on every route', async () => {
    const {discord, interact, posted} = await connect()
    const {interaction} = await interact()
    let count = 0
    discord.fault = () => ['drop after storing', '500 after storing', undefined][count++ % 3]
    await deliver(interaction, texts('a', 'b', 'c'), quick)
    expect(posted()).toMatchObject([{content: 'a', webhook_id: discord.bot.id, flags: 0}, ...texts('b', 'c')])
  })

  test('keeps its first message when a resume follows a lost response', async () => {
    const {discord, interact, seen} = await connect()
    const {interaction} = await interact()
    discord.fault = ({route}) => (route.startsWith('PATCH') ? 'drop after storing' : undefined)
    const error = await failure(deliver(interaction, texts('a', 'b'), {retries: 0}))
    discord.fault = () => undefined
    await error.resume()
    expect(seen()).toEqual(['a', 'b'])
  })

  test('keeps a response that the host has already given', async () => {
    const {interact, seen} = await connect()
    const {interaction} = await interact()
    await interaction.reply('One moment')
    await deliver(interaction, texts('a'))
    expect(seen()).toEqual(['One moment', 'a'])
  })

  test.each([false, true])('that has expired is answered in the channel (deferred: %s)', async (deferred) => {
    const {interact, seen} = await connect()
    const {interaction, hook} = await interact()
    if (deferred) await interaction.deferReply()
    hook.expired = true
    await deliver(interaction, texts('a', 'b'))
    expect(seen().filter(Boolean)).toEqual(['a', 'b'])
  })

  test('gets follow-ups where the bot may not post', async () => {
    const {discord, channel, interact, seen} = await connect()
    discord.deny(channel.id, ['SendMessages'])
    await deliver((await interact()).interaction, texts('a', 'b', 'c'))
    expect(seen()).toEqual(['a', 'b', 'c'])
  })

  test('that is ephemeral stays private, even after it expires', async () => {
    const {discord, interact, posted, seen} = await connect()
    const {interaction, hook} = await interact()
    await interaction.deferReply({flags: 'Ephemeral'})
    await deliver(interaction, texts('a', 'b'))
    hook.expired = true
    await deliver(interaction, texts('c'))
    expect(posted().map(({flags}) => flags & 64)).toEqual([64, 64])
    expect(seen(discord.directChannel(discord.owner))).toEqual(['c'])
  })
})

describe('a webhook', () => {
  const route = 'POST /webhooks/*/*'

  test('gets every message at least once and in order, in a thread too', async () => {
    const {discord, channel, seen} = await connect()
    const webhook = new WebhookClient(discord.addWebhook(channel.id).client, {rest: {api: discord.api}})
    const threadId = discord.addChannel({parent: channel.id})
    discord.failNext(route, '429', 'drop', '500', undefined, 'drop after storing')
    await deliver(webhook, texts('a', 'b', 'c'), {...quick, threadId})
    expect(seen(threadId)).toEqual(['a', 'b', 'b', 'c'])
  })

  test('stores no more copies than it has tries', async () => {
    const {discord, channel, seen} = await connect()
    const webhook = new WebhookClient(discord.addWebhook(channel.id).client, {rest: {api: discord.api}})
    discord.fault = () => '500 after storing'
    await failure(deliver(webhook, texts('a'), {...quick, retries: 2}))
    expect(seen()).toEqual(['a', 'a', 'a'])
  })

  test('is not sent again by discord.js after a timeout', async () => {
    const {discord, channel} = await connect()
    const webhook = new WebhookClient(discord.addWebhook(channel.id).client, {rest: {api: discord.api, timeout: 100}})
    discord.fault = () => new Promise(() => {})
    expect(await failure(deliver(webhook, texts('a'), {retries: 0}))).toMatchObject({transient: true})
    expect(discord.requestsTo(route).length).toBeLessThanOrEqual(1)
  })

  test('keeps its link buttons, and cannot ask', async () => {
    const {discord, channel, posted} = await connect()
    const webhook = new WebhookClient(discord.addWebhook(channel.id).client, {rest: {api: discord.api}})
    const components = [{type: 1, components: [{type: 2, style: 5, label: 'Map', url: 'https://example.com'}]}]
    await deliver(webhook, [{content: 'a', components}])
    expect(discord.buttons(posted()[0])).toEqual(['Map'])
    expect(() => askInChat(webhook, {users: ['1']})).toThrow('not a webhook')
  })

  test('keeps its token out of an error', async () => {
    const {discord, channel} = await connect()
    const {client} = discord.addWebhook(channel.id)
    discord.failNext(route, new Refusal(404, 10015, 'Unknown Webhook'))
    const error = await failure(deliver(new WebhookClient(client, {rest: {api: discord.api}}), texts('a')))
    expect(error.message).toBe('Sent 0 of 1 messages: Unknown Webhook (10015); check the webhook URL')
    expect(inspect(error, {depth: null, showHidden: true})).not.toContain(client.token)
  })
})
