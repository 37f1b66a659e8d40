import {describe, expect, test} from 'vitest'
import {afterSearch, fenced, page, pages, run} from './run.js'

const OLD_PLACES = `Name: Kite Shop
Address: 1 Pier Road
Phone: N/A
Rating: 4.5 (12 reviews)
Price Range: $$
Hours: Mo-Fr 09:00-17:00
Description: No description available
---
Name: undefined
Address: 2 Pier Road
Phone: 555 0100
Rating: N/A (0 reviews)
Price Range: N/A
Hours: N/A
Description: Sails mended`

describe('the HTTP API', () => {
  test('a web response shows its sections on one card and skips places that are only ids', () => {
    const {cards, entries, prose} = run(
      fenced({
        type: 'search',
        query: {original: 'kites'},
        locations: {results: [{id: 'x', title: 'Kite Shop'}]},
        web: {results: [{...page(1), age: '2 days ago'}]},
        faq: {results: [{question: 'Why?', answer: 'Wind.', title: 'FAQ', url: 'https://faq.example/'}]},
        discussions: {results: [{url: 'https://forum.example/', data: {title: 'Best line?', top_comment: 'Dyneema'}}]}
      })
    )
    expect(cards.map(({kind}) => kind)).toEqual(['web'])
    expect(prose).toEqual(['Top result for “kites”: Page 1'])
    expect(entries).toEqual([
      '1. Page 1\nsite1.example\nAbout 1',
      '2. Why?\nfaq.example\nWind.',
      '3. Best line?\nforum.example\nDyneema'
    ])
  })

  test('a video has its creator, length, views and thumbnail', () => {
    const video = {duration: '4:02', views: 12000, creator: 'Ann'}
    const results = [{...page(1), video, thumbnail: {src: 'https://t.example/1.jpg'}}]
    const {cards, entries} = run(fenced({type: 'videos', results}))
    expect(cards[0]).toMatchObject({kind: 'video', thumbnail: 'https://t.example/1.jpg'})
    expect(entries).toEqual(['1. Page 1\nAnn • 4:02 • 12,000 views\nAbout 1'])
  })

  test('a place has today’s hours and a rating on its own scale', () => {
    const place = {
      title: 'Kite Shop',
      postal_address: {displayAddress: '1 Pier Road'},
      contact: {telephone: '555 0100'},
      rating: {ratingValue: 8, bestRating: 10, reviewCount: 1},
      opening_hours: {
        current_day: [
          {opens: '09:00', closes: '12:00'},
          {opens: '14:00', closes: '17:00'}
        ]
      }
    }
    expect(run(fenced({type: 'local_pois', results: [place]})).entries).toEqual([
      'Kite Shop\n⭐⭐⭐⭐ 8/10 (1 review)\n1 Pier Road\n📞 555 0100\n🕒 Today 09:00-12:00, 14:00-17:00'
    ])
  })

  test('an empty response and an error each become a sentence', () => {
    expect(run(fenced({type: 'news', query: {original: 'zzqx'}, results: []})).prose).toEqual([
      'I found no news articles for “zzqx”. Try other or fewer words.'
    ])
    expect(run(fenced({type: 'ErrorResponse', error: {status: 422, detail: 'Bad country'}})).prose).toEqual([
      '⚠️ The search failed: Bad country (422)'
    ])
  })
})

describe('the MCP servers', () => {
  test('one JSON object per line, with no fence, keeps its asterisks and the words around it', () => {
    const hits = [{...page(1), description: '2*3*4 <strong>kites</strong>'}, page(2)].map((hit) => JSON.stringify(hit))
    const {types, prose, entries} = run(
      `Two **good** ones:\nSummarizer key: {"a":1}\n${hits.join('\n')}\nTry the first.`
    )
    expect(types).toEqual(['paragraph', 'embed', 'paragraph'])
    expect(prose).toEqual(['Two good ones:', 'Try the first.'])
    expect(entries).toEqual(['1. Page 1\nsite1.example\n2*3*4 kites', '2. Page 2\nsite2.example\nAbout 2'])
  })

  test('the older server’s places lose their placeholders', () => {
    const expected = [
      'Kite Shop\n⭐⭐⭐⭐⭐ 4.5 (12 reviews) • $$\n1 Pier Road\n🕒 Mo-Fr 09:00-17:00',
      '2 Pier Road\nMap\n📞 555 0100\nSails mended'
    ]
    expect(run(OLD_PLACES).entries).toEqual(expected)
    expect(run(OLD_PLACES.replace('\n---', '\n\n---').replaceAll('\n', '\r\n')).entries).toEqual(expected)
    expect(afterSearch('', [['local', [OLD_PLACES]]]).entries).toEqual(expected)
  })

  test('a local search that fell back to the web gives a web card', () => {
    const {cards} = afterSearch('', [['local', ['No location data was returned. Falling back.', page(1)]]])
    expect(cards.map(({kind}) => kind)).toEqual(['web'])
  })

  test('version 1’s images are read', () => {
    const hit = {title: 'Kite', page_url: 'https://a.example/p', image_url: 'https://a.example/k.jpg'}
    expect(afterSearch('', [['image', [hit]]]).cards).toMatchObject([{image: hit.image_url, footer: 'Kite'}])
  })
})

describe('look-alikes stay as written', () => {
  test.each([
    ['links with keys of their own', fenced(pages(2).map((hit) => ({...hit, stars: 4}))), ''],
    ['a menu of titles and URLs', fenced(pages(2).map(({title, url}) => ({title, url}))), ''],
    ['contacts', fenced([1, 2].map((n) => ({name: `P${n}`, address: `${n} Road`, phone: '1'}))), ''],
    ['a contact card', 'Name: Ann\nAddress: 1 Road\nPhone: 555', 'find Ann'],
    ['one page’s metadata', 'Title: Kites\nDescription: All kites\nURL: https://a.example/', 'write my meta tags'],
    ['JSON that was asked for', fenced(pages(2)), 'search and give me the JSON'],
    ['an example', `A response looks like this:\n\n${fenced(pages(2))}`, ''],
    ['JavaScript', fenced(pages(2)).replace('json', 'js'), ''],
    ['broken JSON', fenced(pages(2)).replace(']', ''), ''],
    ['an empty list', fenced({results: []}), 'search']
  ])('%s', (_, reply, prompt) => {
    const {types} = run(reply, {prompt})
    expect(types.filter((type) => type !== 'paragraph' && type !== 'code')).toEqual([])
    expect(run(reply, {prompt}).file.messages).toEqual([])
  })
})

describe('text', () => {
  const snippet = (description) => run(fenced([{...page(1), description}, page(2)])).entries[0].split('\n')[2]

  test('tags go before entities are decoded, so escaped markup is kept', () => {
    expect(snippet('<strong>Use</strong> &lt;b&gt; &amp; Array<string> &#x27;x&#x27;')).toBe(
      "Use <b> & Array<string> 'x'"
    )
  })

  test('a snippet is cut at a word, after cleaning', () => {
    expect(snippet('<strong>abcdefghi</strong> '.repeat(20))).toBe(`${'abcdefghi '.repeat(10).trim()}…`)
    expect(snippet('x'.repeat(100))).toBe('x'.repeat(100))
  })

  test('a cut never falls inside an emoji', () => {
    expect(snippet('👨‍👩‍👧'.repeat(20))).toBe(`${'👨‍👩‍👧'.repeat(12)}…`)
  })
})

describe('LLM context', () => {
  const context = (grounding) => ({grounding: {generic: [], map: [], ...grounding}, sources: {}})
  const call = (body) => afterSearch('', [['web', [body], {name: 'mcp__brave__brave_llm_context'}]])

  test('a page shows its first prose, and no markup or data', () => {
    const snippets = [
      '{"@type": "Table"}',
      '# Kites\n| a | b |',
      '## Wind\n**Ten** [knots](https://a.example) will do.'
    ]
    const generic = [
      {url: 'https://site1.example/1', title: 'Page 1', snippets},
      {url: 'https://site2.example/2', title: 'Page 2', snippets: []}
    ]
    const {cards, prose} = call(context({generic}))
    expect(cards.map(({kind}) => kind)).toEqual(['web'])
    expect(prose).toEqual(['Top result for “kites”: Page 1'])
    expect(call(context({generic: generic.slice(0, 1)})).entries).toEqual([
      '1. Page 1\nsite1.example\nTen knots will do.'
    ])
  })

  test('its places get a card of their own', () => {
    const place = (name) => ({name, url: '', title: `${name} - Home`, snippets: ['Open daily.']})
    const {cards, entries} = call(context({poi: place('Kite Shop'), map: [place('Kite Shop'), place('Sail Loft')]}))
    expect(cards.map(({kind}) => kind)).toEqual(['local'])
    expect(entries).toEqual(['Kite Shop\nMap\nOpen daily.', 'Sail Loft\nMap\nOpen daily.'])
  })

  test('with no pages, it found nothing', () => {
    expect(call(context({})).prose).toEqual(afterSearch('', [['web', []]]).prose)
  })
})

test('a place search shows addresses with their businesses, streets, and cities of one name', () => {
  const at = (displayAddress) => ({postal_address: {displayAddress}})
  const shop = {type: 'location_result', title: 'Kite Shop', url: '', ...at('1 Pier Road, Hull')}
  const body = {
    type: 'locations',
    addresses: [{type: 'address', name: '1 Pier Road', ...at('1 Pier Road, Hull'), pois: [shop], pois_nearby: []}],
    streets: [{type: 'street', name: 'Pier Road', coordinates: [53.7, -0.3], pois: []}],
    cities: [39.8, 42.1].map((north) => ({type: 'city', name: 'Springfield', country: 'US', coordinates: [north, -80]}))
  }
  const {entries, markdown} = afterSearch('', [['place', [body]]])
  expect(entries).toEqual([
    '1 Pier Road\n1 Pier Road, Hull',
    'Kite Shop\n1 Pier Road, Hull',
    'Pier Road\nMap',
    'Springfield, US\nMap',
    'Springfield, US\nMap'
  ])
  expect(markdown).toContain('query=42.1%2C-80')
})
