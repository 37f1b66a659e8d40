import {paragraph} from 'mdast-chat'
import {remark} from 'remark'
import remarkSearchResults from 'remark-search-results'
import {VFile} from 'vfile'
import {describe, expect, test} from 'vitest'
import {afterSearch, fenced, page, pages, run} from './run.js'

const LIST = '- [One](https://a.example/1): first\n- [Two](https://b.example/2): second'
const titles = ({entries}) => entries.map((entry) => entry.split('\n')[0].replace(/^\d+\. /, ''))

test('works under plain remark', () => {
  expect(String(remark().use(remarkSearchResults).processSync(`Try these:\n\n${LIST}`))).toBe(
    'Try these:\n\n**🔍 Web Search**\n\n**1. [One](https://a.example/1)**\n\na.example\n\nfirst\n\n**2. [Two](https://b.example/2)**\n\nb.example\n\nsecond\n\n2 results found\n'
  )
})

describe('a list that the model wrote', () => {
  test.each([
    ['**[One](https://a.example/)** — good', '1. One\na.example\ngood'],
    ['[**One**](https://a.example/) is good', '1. One is good\na.example'],
    ['[One](https://a.example/): on a.example', '1. One\non a.example'],
    ['**One** - https://a.example/\n  good', '1. One\na.example\ngood'],
    ['**One** - https://a.example/...\n  good', '1. One\na.example\ngood'],
    ['[One](https://a.example/)\n  - good', '1. One\na.example\ngood'],
    ['**One:** https://a.example/', '1. One\na.example'],
    ['One (https://a.example/): good', '1. One\na.example\ngood']
  ])('%j', (item, expected) => {
    const {entries, markdown} = run(`- ${item}\n- [Two](https://b.example/)`, {prompt: 'find one'})
    expect(entries[0]).toBe(expected)
    expect(markdown).toContain('[One](https://a.example/)')
  })

  test('is never cut, counted or thinned', () => {
    const note = 'word '.repeat(60).trim()
    const list = pages(12).map((_, index) => `${index + 3}. [Same](https://a.example/) - ${note}`)
    const {entries} = run(list.join('\n'), {prompt: 'top 3'})
    expect(entries).toEqual(list.map((_, index) => `${index + 3}. Same\na.example\n${note}`))
  })

  test.each([
    `Sources:\n${LIST}`,
    `## References\n\nRead in March.\n\n${LIST}`,
    `It is true, going by these pages, which are the sources I used:\n${LIST}`,
    `**参考**\n${LIST}`,
    `### Additional resources\n${LIST}`,
    `# Plan\n\n## Maths\n\n## Code\n\n## Courses\n${LIST}`,
    '- [One](https://a.example/)',
    `${LIST}\n- No link`,
    '- [ ] [One](https://a.example/)\n- [x] [Two](https://b.example/)',
    '- [One](./one.md)\n- [Two](./two.md)',
    '- **App**: http://localhost:3000\n- **API**: http://192.168.0.2:4000',
    '1. Open the portal: https://a.example/\n2. Sign in: https://b.example/',
    '- https://a.example/\n- https://b.example/'
  ])('%j stays a list', (reply) => {
    expect(run(reply).types.at(-1)).toBe('list')
  })

  test('sources of something are results', () => {
    expect(run(`Good sources of iron:\n${LIST}`).cards).toHaveLength(1)
  })

  test('stays a list when the turn used only other tools', () => {
    const turn = {answer: LIST, state: 'complete', tools: [{name: 'Bash'}]}
    expect(run(LIST, {turn}).types).toEqual(['list'])
  })

  test('stands in for the tool’s hits, and takes its kind from them', () => {
    const result = afterSearch('Two:\n- [A](https://site1.example/1)\n- [B](https://site2.example/2)', [
      ['news', pages(3)]
    ])
    expect(result.cards.map(({kind}) => kind)).toEqual(['news'])
    expect(result.markdown).not.toContain('Page')
  })

  test('sources that are hits move to the card, so that none is shown twice', () => {
    const result = afterSearch('Yes.\n\nSources:\n- [Mine](http://www.site2.example/2/?utm_source=x)', [
      ['web', pages(3)]
    ])
    expect(result.types).toEqual(['paragraph', 'paragraph', 'embed'])
    expect(result.entries).toEqual([
      '1. Mine\nsite2.example\nAbout 2',
      'Also found',
      '2. Page 1\nsite1.example\nAbout 1',
      '3. Page 3\nsite3.example\nAbout 3'
    ])
  })
})

describe('a tool’s hits', () => {
  const web = [['web', pages(3)]]

  test('are not shown under an answer that does not need them', () => {
    expect(afterSearch('Mild, 9°C.', web, {prompt: 'weather tomorrow?'}).types).toEqual(['paragraph'])
  })

  test.each(['look it up', 'find out about kites', 'Busca cometas', '凧を検索して'])('are shown for %j', (prompt) => {
    expect(afterSearch('Plenty.', web, {prompt}).types).toEqual(['paragraph', 'embed'])
  })

  test('are shown when cited, the cited first', () => {
    expect(titles(afterSearch('See https://site3.example/3.', web))).toEqual(['Page 3', 'Page 1', 'Page 2'])
  })

  test('are left off the card when a table already has them', () => {
    expect(titles(afterSearch('| Site |\n|-|\n| [x](https://site1.example/1) |', web))).toEqual(['Page 2', 'Page 3'])
  })

  test('of two searches share a card, without repeats', () => {
    const result = afterSearch('', [...web, ['web', [page(3), page(4)]]])
    expect(titles(result)).toEqual(['Page 1', 'Page 2', 'Page 3', 'Page 4'])
    expect(result.cards[0].footer).toBe('4 results found')
  })

  test.each([
    ['complete', ['Top result for “kites”: Page 1']],
    ['interrupted', ['Notice', 'Top result for “kites”: Page 1']],
    ['running', ['Notice']]
  ])('and the notice of a %s turn with no answer', (state, expected) => {
    const tools = [{name: 'brave_web_search', input: {query: 'kites'}, result: [JSON.stringify(page(1))]}]
    const tree = {type: 'root', children: [{...paragraph('Notice'), data: {notice: true}}]}
    remark()
      .use(remarkSearchResults)
      .runSync(tree, new VFile({data: {turn: {answer: '', state, tools}}}))
    expect(tree.children.filter(({type}) => type === 'paragraph').map(({children}) => children[0].value)).toEqual(
      expected
    )
  })

  test.each([
    ['No web results found', 'I found no web results for “kites”. Try other or fewer words.'],
    [
      '429 Too Many Requests\n{}',
      '⚠️ The search for “kites” failed: Brave Search’s rate limit was reached. Try again in a moment.'
    ],
    ['Error: socket hang up\n  at x', '⚠️ The search for “kites” failed: socket hang up']
  ])('%j is explained only when the model did not', (text, sentence) => {
    const calls = [['web', [text], {isError: true}]]
    expect(afterSearch('', calls).prose).toEqual([sentence])
    expect(afterSearch('No luck.', calls, {prompt: 'search'}).prose).toEqual(['No luck.'])
  })
})

describe('how many', () => {
  test.each([
    ['search kites', 10],
    ['top 3 kite shops', 3],
    ['give me five', 5],
    ['12 links on kites', 12],
    ['all the results please', 14],
    ['find 2 bedroom flats', 10],
    ['the first 3 months of a puppy', 10],
    ['best 5k plans', 10],
    ['find 4-star hotels', 10]
  ])('%j shows %i', (prompt, count) => {
    expect(afterSearch('', [['web', pages(14)]], {prompt}).entries).toHaveLength(count)
  })

  test('a repeated site gives way only when another can take its place', () => {
    const hits = [page(1, 'a.example'), page(2, 'www.a.example'), page(3), page(4)]
    expect(titles(afterSearch('', [['web', hits]], {}, {count: 3}))).toEqual(['Page 1', 'Page 3', 'Page 4'])
    expect(titles(afterSearch('', [['web', hits]], {}, {count: 4}))).toEqual(['Page 1', 'Page 2', 'Page 3', 'Page 4'])
  })

  test('hits in the reply that find no room are attached, and the removal is recorded', () => {
    const {tree, cards, file} = run(fenced(pages(12)))
    expect(cards[0].footer).toBe('12 results found • 10 shown')
    expect(JSON.parse(tree.children.at(-1).value)).toEqual(pages(12))
    expect(file.messages).toMatchObject([{source: 'removed', ruleId: 'raw-search-results'}])
  })
})

describe('words above the card', () => {
  test('prose that follows raw hits moves above them', () => {
    expect(run(`${fenced(pages(2))}\n\nThe first is best.`).types).toEqual(['paragraph', 'embed'])
  })

  test('prose that points back up stays below, and a factual line leads', () => {
    expect(run(`${LIST}\n\nBoth of the above are free.`).types).toEqual(['paragraph', 'embed', 'paragraph'])
  })

  test('a closing remark stays below, and a factual line leads', () => {
    expect(run(`${LIST}\n\nWant me to dig further?`).prose).toEqual(['Top result: One', 'Want me to dig further?'])
  })

  test.each([
    [[4.4, 4.6], 'Of these places for “kites”, Shop 2 is rated highest: 4.6 from 9 reviews.'],
    [[4.6, 4.6], 'The top match for “kites” on the map is Shop 1.'],
    [[undefined], 'The top match for “kites” on the map is Shop 1.']
  ])('places rated %j', (ratings, line) => {
    const places = ratings.map((rating, at) => ({
      name: `Shop ${at + 1}`,
      address: 'Pier Road',
      rating,
      rating_count: 9
    }))
    expect(afterSearch('', [['local', places]]).prose).toEqual([line])
  })

  test('the first hit is named, and no site', () => {
    expect(run(fenced(pages(5))).prose).toEqual(['Top result: Page 1'])
  })

  test('news leads with its top headline', () => {
    const stories = ['Kite ban lifted', 'Gales due'].map((title, at) => ({title, url: `https://n${at}.example/`}))
    expect(afterSearch('', [['news', stories]]).prose).toEqual(['Top story for “kites”: Kite ban lifted'])
  })

  test('a hit that was cut off is not taken for prose', () => {
    expect(run(`${fenced(pages(2))}\n\n{"url":"ht`).prose).toEqual(['Top result: Page 1', '{"url":"ht'])
  })

  test('the host’s sentence goes above the label', () => {
    const connect = ({kind, hits, prompt}) => `${kind}, ${hits[1].title}, ${prompt}.`
    expect(run(`Cheap now.\n\nSee:\n${LIST}`, {prompt: 'kites?'}, {connect}).prose).toEqual([
      'Cheap now.',
      'web, Two, kites?.',
      'See:'
    ])
    expect(run(`See:\n${LIST}`, {}, {connect: () => undefined}).prose).toEqual(['See:'])
  })
})

test('a wrong option is named', () => {
  expect(() => run('', {}, {count: 0})).toThrow('`count` must be a whole number')
  expect(() => run('', {}, {connect: 'Hi'})).toThrow('`connect` must be a function')
})
