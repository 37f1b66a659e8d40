import {once} from 'node:events'
import {mkdtempSync, rmSync, writeFileSync} from 'node:fs'
import {createServer} from 'node:http'
import {tmpdir} from 'node:os'
import {join} from 'node:path'
import {pathToFileURL} from 'node:url'
import {toHtml} from 'peter-preview'
import type {Browser} from 'playwright-core'
import {render} from 'remark-preset-peter'
import {afterAll, beforeAll, expect, test} from 'vitest'
import {PNG} from '../../../tests/support/local-folder.ts'
import {launch} from './chromium.ts'
import {markup, reader, replyFullOf, replyOf} from './replies.ts'

const folder = mkdtempSync(join(tmpdir(), 'peter-test-'))
const server = createServer((_, response) => response.end())
await once(server.listen(0, '127.0.0.1'), 'listening')
const origin = `http://127.0.0.1:${server.address().port}`
let browser: Browser

beforeAll(async () => {
  browser = await launch()
})

afterAll(async () => {
  await browser?.close()
  server.close()
  rmSync(folder, {recursive: true})
})

/** Open a page from a file, as the command does. Any request is recorded, and goes no further. */
async function visit(html, options) {
  const path = join(folder, 'page.html')
  writeFileSync(path, html)
  const page = await browser.newPage({viewport: {width: 1440, height: 900}, ...options})
  const requests = []
  const errors = []
  await page.route(/^(?!file:)/, (route) => {
    requests.push(route.request().url())
    return route.abort()
  })
  page.on('pageerror', (error) => errors.push(error.message))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  // On a busy machine the network goes idle before a long page has been parsed.
  await page.goto(pathToFileURL(path).href, {waitUntil: 'load'})
  await page.waitForLoadState('networkidle')
  return {page, requests, errors}
}

const show = (...messages) => visit(toHtml([replyOf(messages)], reader))
const box = (page, selector) => page.locator(selector).first().boundingBox()
const style = (page, selector, name) =>
  page
    .locator(selector)
    .first()
    .evaluate((element, name) => getComputedStyle(element)[name], name)

test('draws a reply beside its input, at both widths', async () => {
  const input =
    '# Trains\n\n> Book early\n\n1. Go\n   - now\n\n| Train | Leaves | Takes | Fare |\n|-|-|-|-|\n| Fast | early | an hour | [dear](https://example.com) |\n| Slow | late | two hours | cheap |'
  const {page, requests, errors} = await visit(
    toHtml([{name: 'a', input, prompt: 'Trains?', result: await render(input)}])
  )
  const [raw, desktop, phone] = await Promise.all(['.input', '.desktop', '.phone'].map((name) => box(page, name)))
  expect([desktop.width, phone.width]).toEqual([680, 390])
  expect(raw.x + raw.width).toBeLessThan(desktop.x)
  expect(phone.x + phone.width).toBeLessThan(1440)
  expect(await page.locator('.phone .discord-embed-wrapper').isVisible()).toBe(true)
  expect(
    await page
      .locator('.phone .discord-author-avatar img')
      .last()
      .evaluate((image) => image.naturalWidth)
  ).toBeGreaterThan(0)
  expect({requests, errors}).toEqual({requests: [], errors: []})

  await page.getByLabel('Phone').check()
  expect([await page.isVisible('.desktop'), await page.isVisible('.phone')]).toEqual([false, true])
})

test('has a component for every element that it uses', async () => {
  const {page, errors} = await show({
    content: '# a\n-# b\n> c\n- d\n\n1. e\n\n`f` ||g|| <@1> <t:0:R> https://example.com',
    embeds: [{description: 'a', fields: [{name: 'b', value: 'c'}], footer: {text: 'd'}}],
    files: [{name: 'a.txt', attachment: Buffer.from('a')}]
  })
  expect(await page.locator(':not(:defined)').count()).toBe(0)
  expect(errors).toEqual([])
})

test('fits 42 columns of code on a phone, and 56 on a desktop', async () => {
  const {page} = await show(...[1, 42, 43, 56].map((columns) => ({content: `\`\`\`\n${'0'.repeat(columns)}\n\`\`\``})))
  const wraps = (width) =>
    page
      .locator(`${width} .code`)
      .evaluateAll((blocks) => blocks.map((block) => block.offsetHeight > blocks[0].offsetHeight))
  expect(await wraps('.phone')).toEqual([false, false, true, true])
  expect(await wraps('.desktop')).toEqual([false, false, false, false])
})

test('stacks inline fields on a phone, and keeps an embed within its width', async () => {
  const fields = ['a', 'b'].map((name) => ({name, value: 'word'.repeat(40), inline: true}))
  const {page} = await show({embeds: [{fields, image: {url: `${origin}/a.png`}}]})
  for (const [width, isStacked] of [
    ['.desktop', false],
    ['.phone', true]
  ]) {
    const parts = ['discord-embed-field', 'discord-embed-field + *', '.image', '.discord-embed-wrapper', '']
    const [first, second, image, embed, channel] = await Promise.all(parts.map((part) => box(page, `${width} ${part}`)))
    expect(second.y > first.y).toBe(isStacked)
    expect(image.y).toBeGreaterThan(second.y + second.height)
    expect(embed.x + embed.width).toBeLessThan(channel.x + channel.width)
  }
})

test('paints ansi colours, and hides a spoiler until it is clicked', async () => {
  const {page} = await show({content: '||**secret**||\n```ansi\n\x1b[31mred\n```'})
  expect(await style(page, '.code span', 'color')).toBe('rgb(220, 50, 47)')
  expect(await style(page, '.phone strong', 'opacity')).toBe('0')
  await page.click('.phone discord-spoiler')
  expect(await style(page, '.phone strong', 'opacity')).toBe('1')
})

test('runs no script from its input and makes no request, even with its policy off', async () => {
  const {page, requests, errors} = await visit(toHtml(markup(origin).map(replyFullOf), reader), {bypassCSP: true})
  expect(await page.locator('.input .verbatim').allTextContents()).toEqual(markup(origin))
  const links = await page.locator('main a[href]').evaluateAll((links) => links.map((link) => link.origin))
  expect(new Set(links)).toEqual(new Set([origin]))
  expect(await page.evaluate(() => window.ran)).toBeUndefined()
  expect({requests, errors}).toEqual({requests: [], errors: []})
})

test.each([
  ['stops', false, {ran: false, requests: 0}],
  ['is all that stops', true, {ran: true, requests: 1}]
])('its policy %s markup that is put in by hand', async (_, bypassCSP, expected) => {
  const added = `<body><script>window.ran = true</script><img src="${origin}/a.png">`
  const {page, requests} = await visit(toHtml([]).replace('<body>', added), {bypassCSP})
  expect({ran: await page.evaluate(() => window.ran === true), requests: requests.length}).toEqual(expected)
})

test('the page’s policy lets a picture show', async () => {
  const {page, requests, errors} = await show({files: [{name: 'a.png', attachment: PNG, contentType: 'image/png'}]})
  expect(await page.locator('.phone .picture').evaluate((image) => image.naturalWidth)).toBe(1)
  expect(await box(page, '.phone .picture')).toMatchObject({width: 1, height: 1})
  expect([requests, errors]).toEqual([[], []])
})
