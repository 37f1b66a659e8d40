import {expect, test} from 'vitest'
import {capture, expectNoForgery, FORGERIES, reply, times, turn} from './brave-reply.js'

const picture = (n, more = {}) => ({
  title: `Kite ${n}`,
  url: `https://photos.example/${n}`,
  properties: {url: `https://img.example/${n}.jpg`},
  ...more
})
const found = (items, answer) =>
  turn('image', [{type: 'object', items, count: items.length, might_be_offensive: false}], answer)
const images = ({embeds}) => embeds.flatMap(({image}) => image?.url ?? [])

test('a picture is a purple card with the image, its title, and a link to its page', async () => {
  const {type, embeds, links} = await reply(found([picture(1)]))
  expect(type).toBe('image_results')
  expect(embeds).toMatchObject([{color: 0x7c3aed, image: {url: 'https://img.example/1.jpg'}, footer: {text: 'Kite 1'}}])
  expect(links).toEqual([{label: 'photos.example', url: 'https://photos.example/1'}])
})

test('three are shown, in one message, under a line of words', async () => {
  const result = await reply(found(times(8, picture)))
  expect(images(result)).toEqual(times(3, (n) => `https://img.example/${n}.jpg`))
  expect(result.messages.map(({content}) => content)).toEqual(['Top result for “kites”: Kite 1'])
})

test('the prompt can ask for more than one message holds', async () => {
  expect(images(await reply(found(times(20, picture), 'Here.'), {prompt: 'show me 12 photos of kites'}))).toHaveLength(
    12
  )
})

test('a title is cut at 50 characters', async () => {
  const {embeds} = await reply(found([picture(1, {title: 'kite '.repeat(30)})]))
  expect(embeds[0].footer.text).toBe(`${'kite '.repeat(10).trim()}…`)
})

test.each(['brave-image', 'v2.0-brave-image', 'v1.0-brave-image'])(
  '%s shows only the two that the model chose',
  async (name) => {
    const result = await capture(name)
    expect(result.type).toBe('image_results')
    expect(images(result)).toEqual(['https://img.example.com/kyoto/1.jpg', 'https://img.example.com/kyoto/2.jpg'])
    expect(result.embeds.map(({footer}) => footer.text)).toEqual(['Torii gates at dawn', 'Senbon Torii path'])
  }
)

test('a screen’s bare image addresses become pictures', async () => {
  expect(images(await capture('v2.0-brave-image', 'screen.txt'))).toEqual(
    times(2, (n) => `https://img.example.com/kyoto/${n}.jpg`)
  )
})

test('the model’s own caption is not cut', async () => {
  const caption = 'red '.repeat(30).trim()
  const {embeds} = await reply(found([picture(1)], `Look:\n\n![${caption}](https://img.example/1.jpg)`))
  expect(embeds[0].footer.text).toBe(caption)
})

test('one image is shown once, and two from one page are both shown', async () => {
  const items = [picture(1), picture(1, {url: 'https://other.example/'}), picture(2, {url: 'https://photos.example/1'})]
  const result = await reply(found(items))
  expect(images(result)).toEqual(['https://img.example/1.jpg', 'https://img.example/2.jpg'])
  expect(result.embeds.map(({url}) => url)).toEqual([undefined, undefined])
})

test('the API’s thumbnail stands in for an image that cannot be shown', async () => {
  const hit = picture(1, {properties: {url: 'data:image/png;base64,AA'}, thumbnail: {src: 'https://proxy.example/1'}})
  expect(images(await reply(JSON.stringify({type: 'images', results: [hit]})))).toEqual(['https://proxy.example/1'])
})

test('a hit with no usable image is still a link', async () => {
  const result = await reply(found([picture(1, {properties: {url: 'file:///a.png'}})]))
  expect([images(result), result.links]).toEqual([[], [{label: 'Kite 1', url: 'https://photos.example/1'}]])
})

test('no images and no answer gives a sentence', async () => {
  expect((await reply(found([]))).text).toBe('I found no images for “kites”. Try other or fewer words.')
})

test.each(FORGERIES)('%j in a title stays text', async (title) => {
  expectNoForgery(await reply(found([picture(1, {title})])), ['photos.example'])
})
