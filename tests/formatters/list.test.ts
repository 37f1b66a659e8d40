import {expect, test} from 'vitest'
import {styled} from '../discord/reader.ts'
import {lines, show} from './show.js'

const list = (input, options = {}) => show('list', input, options)
const basket = '- leeks\n- butter\n- stock\n- bread'

test('a list is plain content', async () => {
  const {text, embeds} = await list(basket)
  expect(text).toBe('• leeks\n• butter\n• stock\n• bread')
  expect(embeds).toEqual([])
})

test('plus signs, which Discord does not know, become bullets', async () => {
  expect((await list(basket.replaceAll('-', '+'))).text).toBe('• leeks\n• butter\n• stock\n• bread')
})

test('items that are all numbered 1 count up, blank lines or not', async () => {
  expect((await list('1. chop\n\n1. fry\n\n1. simmer\n\n1. blend')).text).toMatch(
    /^1\. chop\n+2\. fry\n+3\. simmer\n+4\. blend$/
  )
})

test('a list keeps its first number', async () => {
  expect((await list('7) chop\n8) fry\n9) simmer\n10) blend')).text).toBe('7. chop\n8. fry\n9. simmer\n10. blend')
})

test('nested items keep their depth', async () => {
  expect((await list(`${basket}\n    - sourdough`)).text).toMatch(/\n• bread\n {2}• sourdough$/)
})

test('ticked and open tasks differ, with no brackets', async () => {
  const [done, open] = (await list('- [x] pack\n- [ ] pack\n- [ ] post\n- [ ] relist')).text.split('\n')
  expect(done).not.toBe(open)
  expect(done + open).not.toContain('[')
})

test('styles in items survive', async () => {
  expect(styled(await list(basket.replace('stock', '**stock** (veg)')), 'strong')).toEqual(['stock'])
})

test('more than ten items are never cut', async () => {
  expect((await list(lines(25, (item) => `- item ${item}`))).text).toBe(lines(25, (item) => `• item ${item}`))
})

test('a list too long for a message is split between items, and counts on', async () => {
  const items = lines(
    40,
    (item) => `${item}. Walk to stop ${item}, and look around the old market before the crowds come`
  )
  const seen = await list(items)
  expect(seen.messages.length).toBeGreaterThan(1)
  expect(seen.text.replace(/\n+\(\d\/\d\)/g, '')).toBe(items)
})

test('a heading is a label above its items, and the sign-off goes', async () => {
  const seen = await list(`### Soup\n\n${basket}\n\nHope that helps!`.replace('leeks', 'four fat leeks, well washed'))
  expect(styled(seen, 'strong')).toEqual(['Soup'])
  expect(seen.text).toMatch(/• bread$/)
})

test('paces are not times of day', async () => {
  const splits = lines(4, (km) => `- Km ${km} at 5:${km}0`)
  const seen = await list(`Today:\n\n${splits}`, {now: new Date('2027-01-04T12:00:00Z'), timeZone: 'UTC'})
  expect(seen.tags).toEqual([])
})
