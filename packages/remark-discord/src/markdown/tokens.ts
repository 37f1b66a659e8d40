import type {Code} from 'mdast'
import type {Mention, Timestamp} from 'mdast-chat'

/** Invisible, and the only way to part two markers that have no escape. */
export const ZERO_WIDTH = '\u200b'

// Fences take one word of letters, digits and hyphens on every client.
const LANGUAGES: Record<string, string> = {'c++': 'cpp', 'c#': 'cs', 'f#': 'fsharp'}

/** Text without what Discord would alter or refuse. */
export function clean(text: string): string {
  return (/[\0\r]/.test(text) ? text.replaceAll('\0', '').replace(/\r\n?/g, '\n') : text).toWellFormed()
}

export function codeBlock({lang, value}: Code): string {
  const name = lang?.toLowerCase() ?? ''
  const info = Object.hasOwn(LANGUAGES, name) ? LANGUAGES[name] : /^[a-z\d-]{0,32}(?![\w-])/.exec(name)?.[0]
  // The next three backticks close the block wherever they are.
  const code = clean(value).replace(/`{3,}/g, (run) => [...run].join(ZERO_WIDTH))
  return `\`\`\`${info ?? ''}\n${code}\n\`\`\``
}

export function codeSpan(value: string): string {
  const code = clean(value).replaceAll('\n', ' ')
  if (!code.includes('`')) return code && `\`${code}\``
  const parted = code.replace(/`(?=`)/g, `\`${ZERO_WIDTH}`)
  return `\`\`${/^ *`/.test(code) ? ' ' : ''}${parted}${code.trimEnd().endsWith('`') ? ' ' : ''}\`\``
}

export function tag(node: Mention | Timestamp): string {
  if (node.type === 'timestamp') return `<t:${Math.floor(node.unix)}${node.style ? `:${node.style}` : ''}>`
  const {kind, id, name, animated} = node
  if (kind === 'emoji') return `<${animated ? 'a' : ''}:${name}:${id}>`
  if (kind === 'command') return `</${name}:${id}>`
  return `<${{user: '@', role: '@&', channel: '#', page: 'id:'}[kind]}${id}>`
}

/** Percent-encode the characters of an address that `pattern` matches. */
export function encode(url: string, pattern: RegExp): string {
  return clean(url).replace(pattern, (character) =>
    character < '\x80'
      ? `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`
      : encodeURIComponent(character)
  )
}
