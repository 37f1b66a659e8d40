import {expect} from 'vitest'

export const clock = {now: new Date('2027-03-27T10:00Z'), timeZone: 'Europe/London'}

/** Open the playground, and give the things that its user does. Any other request is recorded, and goes no further. */
export async function openPlayground(browser, url, options = {}) {
  const context = await browser.newContext({
    viewport: {width: 1366, height: 800},
    timezoneId: clock.timeZone,
    locale: 'en-GB',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options
  })
  const noise = []
  await context.route(
    ({href, protocol}) => href !== url && protocol !== 'blob:',
    (route) => {
      noise.push(`request: ${route.request().url()}`)
      return route.abort()
    }
  )
  const page = await context.newPage()
  page.on('pageerror', ({message}) => noise.push(message))
  // The policy reports here what it blocks.
  page.on('console', (message) => noise.push(message.text()))
  await page.clock.setFixedTime(clock.now)
  await page.goto(url)

  const settled = () => page.waitForSelector('#result[aria-busy=false]')
  const text = async (selector) => (await settled()) && page.textContent(selector)
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText())
  await settled()
  return {
    page,
    noise,
    text,
    clipboard,
    bodies: async () => JSON.parse(await text('#bodies')),
    messages: async () => (await settled()) && page.locator('discord-message[bot]').allTextContents(),
    async copy(name) {
      await settled()
      await page.evaluate(() => navigator.clipboard.writeText(''))
      await page.click(`#copy-${name}`)
      await expect.poll(clipboard, {timeout: 20_000}).not.toBe('')
      return clipboard()
    },
    /** Paste over all of the input. */
    async paste(pasted) {
      await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), pasted)
      await page.press('#text', 'ControlOrMeta+a')
      await page.keyboard.press('ControlOrMeta+v')
    },
    /** Drop files from the desktop, and wait for them to be read. */
    async drop(...files) {
      const before = await text('form')
      const session = await context.newCDPSession(page)
      for (const type of ['dragEnter', 'dragOver', 'drop'])
        await session.send('Input.dispatchDragEvent', {
          type,
          x: 300,
          y: 20,
          data: {items: [], files, dragOperationsMask: 1}
        })
      await expect.poll(() => text('form'), {timeout: 20_000}).not.toBe(before)
    }
  }
}
