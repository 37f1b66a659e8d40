import {paragraph} from 'mdast-chat'
import {render} from 'remark-preset-peter'
import {expect, test} from 'vitest'

const contentOf = async (text, options) => (await render(text, options)).messages[0].content

test('the parser that is given reads all of the text, with its options', async () => {
  function remarkShout({end}) {
    this.parser = (text) => ({type: 'root', children: [paragraph(text.toUpperCase() + end)]})
  }
  expect(await contentOf('it is dry', {parser: [remarkShout, {end: '!'}]})).toBe('IT IS DRY!')
  expect(await contentOf('it is dry', {parser: [remarkShout, {end: '?'}]})).toBe('IT IS DRY?')
  expect(await contentOf('it is dry')).toBe('it is dry')
})

test('a parser that is no plugin is refused', async () => {
  await expect(render('a', {parser: 'fast'})).rejects.toThrow('The option "parser" must be a plugin')
})

test("a plugin's syntax counts in the plainest text", async () => {
  function remarkNoHeadings() {
    this.data('micromarkExtensions').push({disable: {null: ['headingAtx']}})
  }
  expect(await contentOf('# Beds', {plugins: [remarkNoHeadings]})).toBe('\\# Beds')
})

test("a plugin of the caller's is attached afresh for each reply", async () => {
  let attached = 0
  const plugins = [() => void attached++]
  await render('a', {plugins})
  await render('a', {plugins})
  expect(attached).toBe(2)
})

test('options that change between calls are heeded', async () => {
  const conversational = {}
  expect(await contentOf('# Beds\n\nDry.', {conversational})).toBe('**Beds**\nDry.')
  conversational.keepHeadings = true
  expect(await contentOf('# Beds\n\nDry.', {conversational})).toBe('# Beds\nDry.')
})
