import {expect, test} from 'vitest'
import {styled} from '../discord/reader.ts'
import {capture, expectNoForgery, FORGERIES, reply, times, turn} from './brave-reply.js'

const story = (n, more = {}) => ({
  url: `https://www.paper${n}.example/a`,
  title: `Story ${n}`,
  description: `About ${n}`,
  ...more
})
const dated = {age: '3 hours ago', page_age: '2026-07-01T09:30:00'}

test('a story is its headline, its source and time in small print, and a snippet, on a blue card', async () => {
  const {type, embeds} = await reply(turn('news', [story(1, dated)]))
  expect(type).toBe('news_results')
  expect(embeds).toMatchObject([{color: 0x1da1f2, author: {name: '📰 News'}, footer: {text: '1 result found'}}])
  expect(embeds[0].description).toBe(
    `**[Story 1](https://www.paper1.example/a)**\n-# paper1.example • <t:${Date.UTC(2026, 6, 1, 9, 30) / 1000}:R>\nAbout 1`
  )
})

test.each([
  ['with no date', {age: '1 week ago'}, 'paper1.example • 1 week ago'],
  ['with a bad date', {age: '1 week ago', page_age: '2026-99-99T00:00:00'}, 'paper1.example • 1 week ago'],
  ['from today, dated midnight', {age: '2 hours ago', page_age: '2026-07-01T00:00:00'}, 'paper1.example • 2 hours ago'],
  ['with only a crawl time', {page_fetched: '2026-07-01T09:30:00Z'}, 'paper1.example'],
  ['that is breaking', {breaking: true}, 'Breaking • paper1.example']
])('the byline of a story %s', async (_, more, byline) => {
  expect(styled(await reply(turn('news', [story(1, more)])), 'subtext')).toEqual([byline])
})

test('a snippet is at most 80 characters', async () => {
  const {embeds} = await reply(turn('news', [story(1, {description: 'seven77 '.repeat(30)})]))
  expect(embeds[0].description.split('\n').at(-1)).toBe(`${'seven77 '.repeat(10).trim()}…`)
})

test('ten stories are shown of many', async () => {
  const {links, embeds} = await reply(turn('news', times(25, story)))
  expect(links).toHaveLength(10)
  expect(embeds[0].footer.text).toBe('25 results found • 10 shown')
})

test('the model’s list keeps its words and gains timestamps, and the story that it left out stays out', async () => {
  const {type, messages, text, tags} = await capture('brave-news')
  expect([type, messages.length, messages[0].content]).toEqual(['news_results', 1, 'Couple of things worth knowing:'])
  expect(text).toContain('2027 Technic line-up revealed (3 hours ago): six sets in March.')
  expect(tags).toHaveLength(2)
  expect(text).not.toContain('retiring')
})

test('a list of dated stories is news without its tool call', async () => {
  expect((await capture('brave-news', 'print.txt')).type).toBe('news_results')
})

test('the API’s JSON in a reply becomes a card under the prose', async () => {
  const json = JSON.stringify({type: 'news', results: times(2, (n) => story(n, {type: 'news_result'}))}, undefined, 2)
  const {type, messages, code} = await reply(`\`\`\`json\n${json}\n\`\`\`\n\nBoth are good news.`)
  expect([type, code]).toEqual(['news_results', []])
  expect(messages.map(({content}) => content)).toEqual(['Both are good news.'])
})

test('no stories and no answer gives a sentence', async () => {
  expect((await reply(turn('news', []))).text).toBe('I found no news articles for “kites”. Try other or fewer words.')
})

test.each(FORGERIES)('%j in a story stays text', async (words) => {
  expectNoForgery(await reply(turn('news', [story(1, {title: words, description: words, age: words})])), [
    'www.paper1.example'
  ])
})
