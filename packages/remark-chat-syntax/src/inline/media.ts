import type {Nodes, PhrasingContent} from 'mdast'
import {inlineCode, link} from 'mdast-chat'
import {mediaTarget} from 'mdast-chat/internal'

const TAG = /^(?:MEDIA:|\*\*MEDIA(?::\*\*|\*\*:))[ \t]*/
const QUOTED = /^(?:`[^\s`][^`]*`|"[^"`]+"|'[^'`]+'|<[^<>`]+>)/
const ROOT = String.raw`(?:[~.]{0,2}[/\\]|[a-z]:[/\\]|file://)`
const ROOTED = new RegExp(`^["'\`<]?${ROOT}`, 'i')
const EXTENSION = String.raw`\.(?=\d?[a-z])[a-z\d]{1,8}`
const ENDS_AS_FILE = new RegExp(`${EXTENSION}$`, 'i')
/** Words may follow, so it ends at the first extension. Only a path from a root is sure enough to hold spaces. */
const IN_SENTENCE = new RegExp(
  String.raw`^(?:https?://[^\s|*<>()\x60]*[\w/]|(?:${ROOT}(?:(?![.,;!?] |MEDIA:)[^|\x60])*?|[^\s|\x60:]+?)${EXTENSION}(?![a-z\d/\\-]|[._]+[a-z\d]))`,
  'i'
)

// What stands before the tag on its line.
const OPENS_LINE = /^[ \t>]*(?:(?:[-*+]|\d{1,9}[.)]) +)?[*_]{0,3}$/
const OPENS_CLAUSE = /(?:^[^\p{L}\p{N}]*|[.,:;!?(|—–→。，：、！]\s*[*_]*\s*|MEDIA:.*)$/u
/** It is quoted, in code, or the end of a longer name or of an address. */
const IS_NO_TAG = /(?:[`"'“‘/\\=&-]|[A-Za-z\d]_?|<code>[^<]*)$/
/** As in `SOCIAL MEDIA:`. */
const STARTS_LABEL = /(?<![.\w])[A-Z]{2,} (?:& )?$/

/** How long the `MEDIA:` tag at `offset` is, with its path, or 0. */
export function mediaLength(source: string, offset: number): number {
  const start = source.slice(Math.max(0, offset - 100), offset)
  const before = start.slice(start.lastIndexOf('\n') + 1)
  const [line = ''] = source.slice(offset, offset + 1024).split('\n', 1)
  const tag = TAG.exec(line)?.[0]
  if (!tag || IS_NO_TAG.test(before)) return 0
  const rest = line.slice(tag.length)
  const opensLine = OPENS_LINE.test(before)
  // The model is taught to give the tag a line, so there a path may be anything up to the line's end.
  const whole = opensLine && !/MEDIA:|\|/.test(rest) ? rest.trimEnd().replace(/[*_]{1,3}$/, '') : ''
  const path = QUOTED.exec(rest)?.[0] ?? (ENDS_AS_FILE.test(whole) ? whole : (IN_SENTENCE.exec(rest)?.[0] ?? whole))

  const length = mediaTarget(`MEDIA:${path}`) ? tag.length + path.length : 0
  // With a space after it, the word may be a label, or what the sentence is about.
  if (tag === 'MEDIA:') return length
  if (/^.?https?:/i.test(path)) return opensLine && !tag.startsWith('*') ? length : 0
  if (ROOTED.test(path)) return STARTS_LABEL.test(before) ? 0 : length
  return OPENS_CLAUSE.test(before) && !/^ (?!(?:and )?MEDIA:)\p{Ll}/u.test(line.slice(length)) ? length : 0
}

/** The path without its tag, marked as a file to send. */
export function mediaToNode(written: string): PhrasingContent {
  const target = mediaTarget(written.replace(TAG, 'MEDIA:')) as string
  return /^https?:/i.test(target) ? link(target) : {...inlineCode(target), data: {media: true}}
}

/** Take the tag off the addresses of links and images. */
export function untagAddresses(node: Nodes): undefined {
  const target = (node.type === 'link' || node.type === 'image') && mediaTarget(node.url)
  if (target) Object.assign(node, {url: target, data: {...node.data, media: true}})
  if ('children' in node) node.children.forEach(untagAddresses)
}
