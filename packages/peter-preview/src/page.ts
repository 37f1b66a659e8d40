import {createHash} from 'node:crypto'
import {readFileSync} from 'node:fs'
import type {Element} from 'hast'
import {toHtml as serialize} from 'hast-util-to-html'
import {h} from 'hastscript'
import {drawReply, type Reply} from './reply.js'
import {createClock, type Options} from './time.js'

/** One HTML page that shows each reply as Discord draws it. It loads nothing, and runs no script but its own. */
export function toHtml(replies: Reply[], options: Options = {}): string {
  const clock = createClock(options)
  const script = readAsset('components.js')
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`,
    "style-src 'unsafe-inline'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'"
  ]
  const head = h(
    'head',
    h('meta', {charSet: 'utf-8'}),
    h('meta', {httpEquiv: 'Content-Security-Policy', content: policy.join('; ')}),
    // A browser may look up the hosts of links before anyone follows them.
    h('meta', {httpEquiv: 'X-DNS-Prefetch-Control', content: 'off'}),
    h('meta', {name: 'viewport', content: 'width=device-width'}),
    h('title', `${replies.length === 1 ? replies[0]?.name : `${replies.length} replies`} · peter preview`),
    h('style', readAsset('page.css'))
  )
  const body = h(
    'body',
    h('header', h('h1', 'peter preview'), ['Both', 'Desktop', 'Phone'].map(drawWidthChoice)),
    replies.length > 1 ? drawIndex(replies) : undefined,
    h(
      'main',
      replies.map((reply, index) => drawReply(reply, idOf(index), clock))
    ),
    h('script', script)
  )
  return serialize([{type: 'doctype'}, h('html', {lang: 'en'}, head, body)])
}

const idOf = (index: number): string => `reply-${index + 1}`

function drawWidthChoice(label: string, index: number): Element {
  return h('label', h('input', {type: 'radio', name: 'width', value: label.toLowerCase(), checked: index === 0}), label)
}

function drawIndex(replies: Reply[]): Element {
  return h(
    'nav',
    replies.map(({name, result}, index) => h('a', {href: `#${idOf(index)}`}, name, ' ', h('span.type', result.type)))
  )
}

/** The build bundles these. The path holds from both `src` and `dist`. */
function readAsset(name: string): string {
  return readFileSync(new URL(`../dist/assets/${name}`, import.meta.url), 'utf8')
}
