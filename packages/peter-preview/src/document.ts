import {createHash} from 'node:crypto'
import {readFileSync} from 'node:fs'
import {toHtml as serialize} from 'hast-util-to-html'
import {type Child, h} from 'hastscript'

interface Parts {
  title: string
  /** The name of an asset. */
  style: string
  /** The names of assets, in the order in which they run. */
  scripts: string[]
  /** Directives to add to the policy. */
  allow?: string[]
  /** A `data:` address. Without one, a browser asks the page's host for /favicon.ico. */
  icon?: string
}

/** A page that holds its own style and script. Its policy lets it load nothing and run nothing else. */
export function toDocument({title, style, scripts, allow = [], icon}: Parts, ...body: Child[]): string {
  const source = scripts.map(readAsset).join('')
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(source).digest('base64')}'`,
    "style-src 'unsafe-inline'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    ...allow
  ]
  const head = h(
    'head',
    h('meta', {charSet: 'utf-8'}),
    h('meta', {httpEquiv: 'Content-Security-Policy', content: policy.join('; ')}),
    // A browser may look up the hosts of links before anyone follows them.
    h('meta', {httpEquiv: 'X-DNS-Prefetch-Control', content: 'off'}),
    h('meta', {name: 'viewport', content: 'width=device-width'}),
    h('title', title),
    icon && h('link', {rel: 'icon', href: icon}),
    h('style', readAsset(style))
  )
  return serialize([{type: 'doctype'}, h('html', {lang: 'en'}, head, h('body', ...body, h('script', source)))])
}

/** The build bundles these. The path holds from both `src` and `dist`. */
export function readAsset(name: string): string {
  return readFileSync(new URL(`../dist/assets/${name}`, import.meta.url), 'utf8')
}
