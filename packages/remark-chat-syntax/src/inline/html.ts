import type {PhrasingContent, Text} from 'mdast'
import {plainText} from 'mdast-chat'
import {toScript} from '../math/scripts.js'

type Make = (children: PhrasingContent[], tag: string) => PhrasingContent[]

const text = (value: string): Text => ({type: 'text', value})
const style =
  (type: 'strong' | 'emphasis' | 'delete' | 'underline' | 'spoiler'): Make =>
  (children) => [{type, children}]
const code: Make = (children) => [{type: 'inlineCode', value: children.map(plainText).join('')}]
const plain: Make = (children) => children
const ownLine: Make = (children) => [{type: 'break'}, ...children, {type: 'break'}]
const script =
  (sign: '^' | '_'): Make =>
  (children) =>
    children.some((child) => child.type === 'link')
      ? children
      : [text(toScript(children.map(plainText).join(''), sign))]

const PAIRED: Record<string, Make> = {
  a(children, tag) {
    const url = attribute(tag, 'href')
    return url ? [{type: 'link', url, children}] : children
  },
  b: style('strong'),
  strong: style('strong'),
  mark: style('strong'),
  i: style('emphasis'),
  em: style('emphasis'),
  cite: style('emphasis'),
  u: style('underline'),
  ins: style('underline'),
  s: style('delete'),
  del: style('delete'),
  strike: style('delete'),
  code,
  kbd: code,
  samp: code,
  tt: code,
  sub: script('_'),
  sup: script('^'),
  'tg-spoiler': style('spoiler'),
  'tg-emoji': plain,
  span: (children, tag) => (attribute(tag, 'class') === 'tg-spoiler' ? style('spoiler') : plain)(children, tag),
  font: plain,
  small: plain,
  abbr: plain,
  p: ownLine,
  ul: ownLine,
  ol: ownLine,
  li: (children) => ownLine([text('• '), ...children], '')
}

export const INLINE_TAGS = [...Object.keys(PAIRED), 'br', 'img']

// A backtick before any quote ends the code span in which the tag began.
export const HTML_TAG = new RegExp(
  String.raw`</?(?:${INLINE_TAGS.join('|')})(?![^<>"'\n]{0,2000}\x60)(?:\s[^<>\n]{0,2000})?/?>`,
  'iy'
)

export function attribute(tag: string, name: string): string | undefined {
  const match = new RegExp(String.raw`\s${name}=(?:"([^"]*)"|'([^']*)'|([^\s>]+))`, 'i').exec(tag)
  return match?.slice(1).join('').replaceAll('&amp;', '&')
}

/** Resolve tags that pair up, `<br>` and `<img>`. Any other is being talked about, and stays as text. */
export function resolveHtml(nodes: PhrasingContent[]): PhrasingContent[] {
  const result: PhrasingContent[] = []
  const open: {name: string; tag: string; index: number}[] = []
  let pairedLines = false

  nodes.forEach((node, index) => {
    if (node.type !== 'chatAtom' || node.kind !== 'html') {
      result.push(node)
      return
    }
    const tag = node.value
    const name = (/[\w-]+/.exec(tag)?.[0] ?? '').toLowerCase()
    const next = nodes[index + 1]
    const url = name === 'img' && attribute(tag, 'src')
    const opener = tag[1] === '/' ? open.findLastIndex((entry) => entry.name === name) : -1

    if (name === 'br' && !(next?.type === 'text' && /^ (?:tag|element)/.test(next.value))) {
      result.push({type: 'break'})
      pairedLines = true
    } else if (url) result.push({type: 'image', url, alt: attribute(tag, 'alt') ?? ''})
    else if (opener >= 0 && !isMention(result, (open[opener] as (typeof open)[number]).index)) {
      const [entry] = open.splice(opener) as [(typeof open)[number]]
      const make = PAIRED[name] as Make
      for (const made of make(result.splice(entry.index).slice(1), entry.tag)) result.push(made)
      pairedLines = true
    } else {
      if (tag[1] !== '/' && Object.hasOwn(PAIRED, name) && open.length < 32)
        open.push({name, tag, index: result.length})
      result.push({...text(tag), position: node.position})
    }
  })
  return pairedLines ? tidyBreaks(result) : result
}

/** A pair with nothing in it, or only "and", is being shown to the reader. */
function isMention(nodes: PhrasingContent[], opener: number): boolean {
  const only = nodes[opener + 1]
  return (
    !only || (nodes.length === opener + 2 && only.type === 'text' && /^(?: (?:and|or) |\.{3}|…| )$/.test(only.value))
  )
}

/** One break between lines, none at the edges, and no spaces or newline of the source beside it. */
function tidyBreaks(nodes: PhrasingContent[]): PhrasingContent[] {
  const result: PhrasingContent[] = []
  nodes.forEach((node, index) => {
    const atStart = result.length === 0 || result.at(-1)?.type === 'break'
    if (node.type === 'text') {
      const trimmed = atStart ? node.value.trimStart() : node.value
      const value = nodes[index + 1]?.type === 'break' ? trimmed.trimEnd() : trimmed
      if (value) result.push({...node, value})
    } else if (node.type !== 'break' || !atStart) result.push(node)
  })
  if (result.at(-1)?.type === 'break') result.pop()
  return result
}
