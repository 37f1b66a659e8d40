import {expect, test} from 'vitest'
import {styled} from '../discord/reader.ts'
import {capture, expectNoForgery, FORGERIES, reply, times, turn} from './brave-reply.js'

const page = (n) => ({url: `https://site${n}.example/`, title: `Page ${n}`, description: `About ${n}`})

test('the summary is the message, and the hits are an orange card with a count and the time', async () => {
  const now = new Date('2026-01-02T03:04:05Z')
  const {type, messages, links, ...read} = await reply(turn('web', times(2, page), 'Two shops sell them.'), {
    prompt: 'find kites',
    now
  })
  expect(type).toBe('search_results')
  expect(messages).toMatchObject([
    {
      content: 'Two shops sell them.',
      embeds: [
        {
          color: 0xfb542b,
          author: {name: '🔍 Web Search'},
          footer: {text: '2 results found'},
          timestamp: now.toISOString()
        }
      ]
    }
  ])
  expect(styled(read, 'strong')).toEqual(['1. Page 1', '2. Page 2'])
  expect(links.map(({url}) => url)).toEqual(['https://site1.example/', 'https://site2.example/'])
})

test.each(['brave-web', 'v2.0-brave-web', 'v1.0-brave-web'])('%s shows each hit once, with no HTML', async (name) => {
  const {text, links} = await capture(name)
  expect(new Set(links.map(({url}) => url)).size).toBe(6)
  expect(links).toHaveLength(6)
  expect(text).toContain("minor shelf wear 'see photos'")
  expect(text).not.toMatch(/<strong>|&amp;/)
})

test('sources with no hits behind them stay in the message', async () => {
  expect(await capture('brave-web', 'print.txt')).toMatchObject({type: 'conversational', embeds: []})
})

test('a table and a list of results share one message', async () => {
  const {type, messages, embeds} = await reply(
    'Prices are steady this month on both sites:\n\n| Site | Price | State |\n|-|-|-|\n| eBay | £380 | Sealed |\n| BrickLink | £360 | New |\n\n' +
      'Here are the top results:\n\n1. **Technic 42100** - https://ebay.example/1\n   £399.99 sealed\n2. **R 9800** - https://ebay.example/2\n   £385.00 posted'
  )
  expect([type, messages.length]).toEqual(['mixed', 1])
  expect(embeds.at(-1).description).toContain(
    '[Technic 42100](https://ebay.example/1)**\n-# ebay.example\n£399.99 sealed'
  )
})

test('a video card has a thumbnail and lengths', async () => {
  const {type, embeds, text} = await capture('brave-video')
  expect(type).toBe('search_results')
  expect(embeds[0].thumbnail).toEqual({url: 'https://imgs.example.com/v2.jpg'})
  expect(text).toContain('youtube.com • 10:42')
})

test('a weather answer gets no card', async () => {
  const {type, embeds} = await reply(turn('web', times(3, page), 'Mild, about 9°C.'), {prompt: 'Weather tomorrow?'})
  expect([type, embeds]).toEqual(['conversational', []])
})

test('results take the place of the notice that there was no answer', async () => {
  const {messages} = await reply(turn('web', times(3, page)))
  expect(messages.map(({content}) => content)).toEqual(['Top result for “kites”: Page 1'])
})

test('a silent token stays silent after a search', async () => {
  expect((await reply(turn('web', times(3, page), 'NO_REPLY'), {prompt: 'search kites'})).messages).toEqual([])
})

test('failed attempts do not show once one has worked', async () => {
  const {text, embeds} = await capture('brave-errors-fallback')
  expect(embeds).toHaveLength(1)
  expect(text).not.toMatch(/429|No location|No web/)
})

test('a failed search with no answer says what to do', async () => {
  expect((await reply(turn('web', ['429 Too Many Requests'], '', true))).text).toMatch(/^⚠️ .*rate limit.*Try again/)
})

test('"top 3" sets the count', async () => {
  const {links} = await reply(turn('web', times(8, page), 'Here.'), {prompt: 'find the top 3 kite shops'})
  expect(links.map(({label}) => label)).toEqual(['Page 1', 'Page 2', 'Page 3'])
})

test('ten long addresses all arrive', async () => {
  const hits = times(10, (n) => ({...page(n), url: `https://site${n}.example/${'a'.repeat(900)}`}))
  expect((await reply(turn('web', hits))).links.map(({url}) => url)).toEqual(hits.map(({url}) => url))
})

test('the host’s sentence follows the summary', async () => {
  const searchResults = {connect: ({query}) => `You have ${query} on your *list*.`}
  const {text} = await reply(turn('web', times(2, page), 'Two shops.'), {prompt: 'find kites', searchResults})
  expect(text).toMatch(/^Two shops\.\n\nYou have kites on your \*list\*\.\n/)
})

test.each(FORGERIES)('%j in a title or snippet stays text', async (words) => {
  const hits = times(2, (n) => ({...page(n), title: words, description: words}))
  const hosts = ['site1.example', 'site2.example']
  expectNoForgery(await reply(turn('web', hits)), hosts)
  expectNoForgery(await reply(hits.map((hit) => JSON.stringify(hit)).join('\n')), hosts)
})

test.each([
  ['https://site1.example/a) [b](https://evil.example', ['site1.example']],
  ['https://site1.example/> <@123456789012345678>', ['site1.example']],
  ['https://bank.example@site1.example/', ['site1.example']],
  ['javascript:alert(1)', []],
  ['discord://-/settings', []]
])('the address %j makes no other link', async (url, hosts) => {
  const result = await reply(turn('web', [{...page(1), url}]))
  expectNoForgery(result, hosts)
  expect(result.text).toContain('Page 1')
  expect(JSON.stringify(result.messages)).not.toContain('bank.example')
})

test('a title that poses as another site names the real one', async () => {
  for (const title of ['bank.example', 'bank.top', 'Sign in at bank.com']) {
    const {text, links} = await reply(turn('web', [{...page(1), title}]))
    expect(text).toContain(`1. ${title} (site1.example)`)
    expect(links).toEqual([{label: 'site1.example', url: 'https://site1.example/'}])
  }
})

test('a sign-off goes although a card is put under it', async () => {
  const list = '- [One](https://a.example/): first\n- [Two](https://b.example/): second'
  const {messages} = await reply(`${list}\n\nThe first is free. Hope this helps!`)
  expect(messages.map(({content}) => content)).toEqual(['The first is free.'])
})
