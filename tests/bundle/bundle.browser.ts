import {readFileSync} from 'node:fs'
import {expect, onTestFinished, test} from 'vitest'
import {launch} from '../../packages/peter-preview/test/chromium.ts'
import {bundle} from './bundle.ts'
import {play} from './scenes.js'

test('a bundle gives the same messages in Chromium, with Uint8Arrays for files', async () => {
  const {file} = await bundle('browser')
  const browser = await launch()
  onTestFinished(() => browser.close())
  // Neither the reader's clock nor their language may show in the messages.
  const page = await browser.newPage({timezoneId: 'Pacific/Auckland', locale: 'de-DE'})
  const noise = []
  page.on('console', (message) => noise.push(message.text()))
  page.on('pageerror', (error) => noise.push(error.message))

  // As a string, since Vitest rewrites an `import()` in a function.
  const played = await page.evaluate(`
    import(URL.createObjectURL(new Blob([${JSON.stringify(readFileSync(file, 'utf8'))}], {type: 'text/javascript'})))
      .then(({play}) => play())`)
  expect(played).toEqual({...(await play()), fileClasses: ['Uint8Array']})
  expect(noise).toEqual([])
})
