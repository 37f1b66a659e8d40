import fc from 'fast-check'
import remarkDiscord from 'remark-discord'
import {render} from 'remark-preset-peter'
import {unified} from 'unified'
import {expect, test} from 'vitest'
import {brokenLimits, readMessages} from '../discord/reader.ts'
import * as generate from './generators.ts'

const compile = (tree, options) =>
  unified()
    .use(remarkDiscord, {numbering: false, maxMessages: Infinity, ...options})
    .stringify(tree)
const MARKERS = {strong: '**', emphasis: '*', delete: '~~', underline: '__', spoiler: '||'}
const inlineStyles = (styles) =>
  [...new Set(styles)].filter((style) => style in MARKERS || style === 'code' || style === 'block').sort()

/** Each visible character with its styles, such as `a:emphasis,strong`. */
const letters = (runs) =>
  runs.flatMap(({text, styles}) =>
    styles.includes('marker') ? [] : [...text.replace(/\s/g, '')].map((letter) => `${letter}:${inlineStyles(styles)}`)
  )

/** What the author of a tree wrote. */
function written(node, styles = []) {
  if (node.type === 'code') return [{text: node.value, styles: ['block']}]
  if (node.type === 'text') return [{text: node.value, styles}]
  // A style cannot enclose code that holds its marker.
  if (node.type === 'inlineCode') {
    return [
      {
        text: node.value,
        styles: [...styles.filter((style) => style === 'spoiler' || !node.value.includes(MARKERS[style])), 'code']
      }
    ]
  }
  return node.children.flatMap((child) => written(child, [...styles, node.type]))
}

const has = (node, test) => test(node) || (node.children ?? []).some((child) => has(child, test))
const isLink = ({type}) => type === 'link'
// Text that is an address becomes a link, and a link that Discord cannot draw is spelled out.
const hasNoLink = (node) =>
  !has(node, isLink) &&
  !/http:\/\/\S/.test(
    written(node)
      .map(({text}) => text)
      .join('')
  )
const withoutHeadings = (node) => ({
  ...node,
  type: node.type === 'heading' ? 'paragraph' : node.type,
  children: node.children?.map(withoutHeadings)
})

test('a reader sees the text and the styles of a paragraph', () => {
  fc.assert(
    fc.property(fc.array(generate.inline, {minLength: 1, maxLength: 5}), (children) => {
      const tree = {type: 'root', children: [{type: 'paragraph', children}]}
      fc.pre(hasNoLink(tree))
      expect(letters(readMessages(compile(tree)).runs)).toEqual(letters(written(tree)))
    }),
    generate.settings(1500)
  )
})

test('a reader sees the text and the styles of a tree, however it is split', () => {
  const unlinked = (node) =>
    isLink(node)
      ? node.children[0]
      : {...node, value: node.value?.replaceAll('http:', 'http'), children: node.children?.map(unlinked)}
  fc.assert(
    fc.property(generate.tree(generate.block), fc.integer({min: 150, max: 2000}), (generated, maxChars) => {
      const tree = JSON.parse(JSON.stringify(withoutHeadings(unlinked(unlinked(generated)))))
      // A split inside code can free a part of it from a marker, and so give it its style back.
      fc.pre(
        !has(
          tree,
          (node) => node.type in MARKERS && has(node, ({type, value}) => type === 'inlineCode' && /[*_~]/.test(value))
        )
      )
      const messages = compile(tree, {maxChars})
      expect(messages.flatMap((message) => brokenLimits(message, maxChars))).toEqual([])
      expect(letters(readMessages(messages).runs)).toEqual(letters(written(tree)))
    }),
    generate.settings(150)
  )
})

test('every link reaches the reader with its address', () => {
  const urls = (node) => (isLink(node) ? [node.url] : (node.children ?? []).flatMap(urls))
  fc.assert(
    fc.property(generate.paragraph, (paragraph) => {
      const seen = readMessages(compile({type: 'root', children: [paragraph]})).links.map(({url}) =>
        url.replace(/%([\dA-F]{2})/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
      )
      // Alone, an address goes without angle brackets, and this parser then cuts a last `)`.
      fc.pre(paragraph.children.length > 1)
      expect(seen).toEqual(expect.arrayContaining(urls(paragraph)))
    }),
    generate.settings(500)
  )
})

test('messages with embeds and files hold every limit, and keep the text in order', () => {
  fc.assert(
    fc.property(
      generate.tree(generate.block, generate.embed),
      fc.array(generate.attachment, {maxLength: 25}),
      fc.boolean(),
      (generated, files, numbering) => {
        const {tree, count} = generate.withSerials(generated)
        const messages = compile({...tree, children: [...tree.children, ...files]}, {numbering, maxLines: 20})
        const seen = readMessages(messages)
        expect(messages.flatMap((message) => brokenLimits(message, 1900))).toEqual([])
        expect(generate.serialsIn(seen.text)).toEqual([...Array(count).keys()])
        expect(seen.files.map(({text}) => text)).toEqual(files.map(({value}) => value))
      }
    ),
    generate.settings(30)
  )
})

test('what the cap on messages leaves out is in a file', () => {
  fc.assert(
    fc.property(
      generate.tree(generate.block, generate.table),
      fc.integer({min: 1, max: 4}),
      (generated, maxMessages) => {
        const {tree, count} = generate.withSerials(generated)
        const messages = compile(tree, {maxMessages, maxChars: 400, numbering: true})
        const {text, files} = readMessages(messages)
        expect(messages.length).toBeLessThanOrEqual(maxMessages)
        // A table's header is repeated.
        expect(new Set(generate.serialsIn(text + files.map((file) => file.text).join('')))).toEqual(
          new Set(Array(count).keys())
        )
      }
    ),
    generate.settings(100)
  )
})

test('any text gives messages within the limits, with no word lost or reordered', async () => {
  await fc.assert(
    fc.asyncProperty(generate.markdown, async ({source, count}) => {
      const {messages, warnings} = await render(source, {prompt: 'Show me the whole thing'})
      expect(warnings).toEqual([])
      expect(messages.flatMap((message) => brokenLimits(message, 1900))).toEqual([])
      expect(generate.serialsIn(readMessages(messages).text)).toEqual([...Array(count).keys()])
    }),
    generate.settings(200)
  )
})

test('underscores in text and code are read as written', () => {
  const word = fc
    .array(fc.constantFrom(...'__ab .\\é'), {minLength: 1, maxLength: 10})
    .map((parts) => `x${parts.join('')}.`)
  fc.assert(
    fc.property(word, word, word, (before, code, after) => {
      const children = [
        {type: 'text', value: before},
        {type: 'inlineCode', value: code},
        {type: 'text', value: after}
      ]
      expect(readMessages(compile({type: 'root', children: [{type: 'paragraph', children}]})).text).toBe(
        before + code + after
      )
    }),
    generate.settings(2000)
  )
})
