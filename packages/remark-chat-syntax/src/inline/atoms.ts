import type {Literal} from 'mdast'
import {mathLength} from '../math/span.js'
import {HTML_TAG} from './html.js'
import {mediaLength} from './media.js'
import {CHAT_TAG, SLACK_TAG} from './tags.js'

/** A stretch of one line that markdown must not look inside. */
export interface Atom {
  kind: 'url' | 'labelled' | 'tag' | 'html' | 'math' | 'subtext' | 'media' | 'literal'
  /** Text that every such atom starts with. */
  hint: string
  /** How long the atom at `offset` is, or 0. */
  length: (source: string, offset: number) => number
}

/** An atom in the tree. None is left once the parser returns. */
export interface ChatAtom extends Literal {
  type: 'chatAtom'
  kind: Atom['kind']
}

declare module 'mdast' {
  interface PhrasingContentMap {
    chatAtom: ChatAtom
  }
  interface RootContentMap {
    chatAtom: ChatAtom
  }
}

const matching =
  (pattern: RegExp): Atom['length'] =>
  (source, offset) => {
    pattern.lastIndex = offset
    return pattern.exec(source)?.[0].length ?? 0
  }

// Brackets belong to an address only in pairs, and CJK punctuation, quotes and `**` never do.
const URL_CHARACTER = String.raw`(?:[^\s<>()[\]"\x60*\\\u2018-\u201d\u2026\u3000-\u303f\uff01-\uff1f]|\*(?!\*))`
const addressLength = matching(
  new RegExp(
    String.raw`(?<![A-Za-z\d])https?://(?:${URL_CHARACTER}|\(${URL_CHARACTER}{0,200}\)|\[${URL_CHARACTER}{0,200}\](?!\()){1,4000}`,
    'y'
  )
)

function urlLength(source: string, offset: number): number {
  let length = addressLength(source, offset)
  // In a table, a pipe ends the cell.
  const pipe = source.slice(offset, offset + length).indexOf('|')
  if (pipe > 0 && /^[ >]*\|/.test(source.slice(source.lastIndexOf('\n', offset) + 1, offset))) length = pipe
  // A last `_` or `~` closes a style only if one opened just before.
  const trailing = /[_~]/.test(source.charAt(offset - 1)) ? /[.,:;!?'*|_~]/ : /[.,:;!?'*|]/
  while (length > 0 && trailing.test(source.charAt(offset + length - 1))) length--
  return URL.canParse(source.slice(offset, offset + length)) ? length : 0
}

/** Slack's `<address|label>`. An address cannot hold a bare pipe, and in a table the pipe is escaped. */
export const LABELLED_LINK = /<((?:https?:\/\/|mailto:|tel:|sms:)[^\s<>|\\]{1,4000})\\?\|([^<>\n]{1,1000})>/i

// From the first backslash after a drive, a variable, a dot or a registry hive. Doubled ones are already escaped.
const WINDOWS_PATH =
  /(?<=\b[A-Za-z]:|%\w{1,30}%|(?:^|[\s"'(])(?:\.\.?|~)(?=\\[\w.])|\bHK[A-Z_]{2,20})(?:\\[\w .()$-]{1,60}(?=\\))*\\(?!\\|\*\*)(?:[^\s*`|<[\]]|\*(?=\.))*/y
const NETWORK_PATH = /(?<![\w\\:])\\\\[\w.$?-]{1,60}\\(?!\\)[^\s*`|<[\]]*/y

/** A backslash in a command or a pattern: before `;`, at the end of a line, or in a word that has `\d` or `\n` in it. */
function backslashLength(source: string, offset: number): number {
  const next = source.charAt(offset + 1)
  if (next === ';' || (next === '\n' && source[offset - 1] === ' ')) return 1
  if (!/[^\s\w|`]|_/.test(next)) return 0
  const word =
    source
      .slice(Math.max(0, offset - 40), offset)
      .split(/\s/)
      .at(-1) + (source.slice(offset, offset + 40).split(/\s/, 1)[0] ?? '')
  return /(?<!\\)\\(?:\d|[a-z](?![a-z]))/i.test(word) ? 2 : 0
}

export const ATOMS: Atom[] = [
  {kind: 'url', hint: 'http', length: urlLength},
  {kind: 'labelled', hint: '<', length: matching(new RegExp(LABELLED_LINK, 'iy'))},
  {kind: 'tag', hint: '<', length: matching(CHAT_TAG)},
  {kind: 'tag', hint: '<', length: matching(SLACK_TAG)},
  {kind: 'html', hint: '<', length: matching(HTML_TAG)},
  {kind: 'math', hint: '$', length: mathLength},
  {kind: 'math', hint: '\\', length: mathLength},
  {kind: 'subtext', hint: '-# ', length: matching(/(?=-# )(?<=(?:^|\n)[ >]{0,40})-# +(?=\S)/y)},
  {kind: 'media', hint: 'MEDIA:', length: mediaLength},
  {kind: 'media', hint: '**MEDIA', length: mediaLength},
  {kind: 'literal', hint: '\\', length: matching(WINDOWS_PATH)},
  {kind: 'literal', hint: '\\\\', length: matching(NETWORK_PATH)},
  {kind: 'literal', hint: '\\', length: backslashLength},
  {kind: 'literal', hint: '\\_(ツ)_/', length: matching(/\\_\(ツ\)_\//y)}
]
