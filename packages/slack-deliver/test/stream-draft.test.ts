import {PassThrough} from 'node:stream'
import {setTimeout as sleep} from 'node:timers/promises'
import {toSlack} from 'remark-preset-peter/slack'
import {withFeedback} from 'slack-deliver'
import {expect, test} from 'vitest'
import {delta, finalAnswer, init} from '../../../tests/discord/claude-events.ts'
import {connect, quick, until} from './slack.ts'

const EVIL = 'https://evil.example/x'

/** The text of the stream, once an answer has arrived in small pieces. */
async function streamed(markdown) {
  const {posted, target} = await connect({inThread: true})
  const output = new PassThrough()
  // A status that starts with no text is no stream.
  output.write(init + delta('The start. Now\n\n'))
  const options = {...quick, render: toSlack, preview: true, ackDelayMs: 50, editIntervalMs: 1}
  const done = withFeedback({...target, recipient: {user: 'U1', team: 'T1'}}, output, options)
  const text = () =>
    posted()
      .flatMap(({stream}) => stream?.chunks ?? [])
      .map(({text = ''}) => text)
      .join('')
  await until(() => expect(text()).toContain('The start.'))
  for (const piece of `${markdown}\n\nThe end. Bye`.match(/.{1,9}/gs)) {
    output.write(delta(piece))
    await sleep(4)
  }
  await until(() => expect(text()).toContain('The end.'))
  const shown = text()
  output.end(finalAnswer('Done.'))
  await done
  return shown
}

test('a stream shows no comment, open or closed, but for one in code', async () => {
  const code = 'Write `<!-- a -->`:\n\n```html\n<!-- b -->\n```'
  const text = await streamed(
    `One.\n\n<!-- hidden\n\nhidden too\n\n-->\n\n[//]: # (hidden)\n\nTwo <!-- hidden --> three.\n\n${code}`
  )
  expect(text).not.toContain('hidden')
  expect(text.replaceAll('\u200b', '')).toContain(code)
})

test('a stream keeps an honest link, and gives the address after a false label', async () => {
  const honest = `[the docs](${EVIL}) and \`[bank.com](${EVIL})\``
  expect(await streamed(`See ${honest}, or [**bank**.com](${EVIL}).`)).toContain(
    `See ${honest}, or **bank**.com (${EVIL}).`
  )
})

test('a stream draws no link whose label cannot be checked', async () => {
  const links = [
    `[bank&#46;com](${EVIL})`,
    `[[bank.com]](${EVIL})`,
    `[bank.com](<${EVIL}>)`,
    `<a href="${EVIL}">bank.com</a>`
  ]
  expect(await streamed(`See ${links.join(', ')} and [bank.com][1].\n\n[1]: ${EVIL}`)).not.toMatch(/\]\(|<a |\]:/)
})
