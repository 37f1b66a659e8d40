import {decodeString} from 'micromark-util-decode-string'
import {INLINE_TAGS} from '../inline/html.js'
import {disclosure} from './details.js'
import {BLOCKS, PARTS, toMarkdown} from './html-to-markdown.js'
import {putBack, type Repair, reach, type Scan, take} from './scan.js'

const BLOCK_START = new RegExp(String.raw`^\s*<(${BLOCKS}|html|!doctype html)(?:\s[^<>]*)?>`, 'i')
const KNOWN = new RegExp(`^(?:${BLOCKS}|${PARTS}|${INLINE_TAGS.join('|')})$`, 'i')
const LATE_START = /<(?:table(?:\s[^<>]*)?>\s*<(?:t[rhb]|caption)|details(?:\s[^<>]*)?>\s*<summary)/i
/** Telegram's quote that opens on a tap. */
const EXPANDABLE = /^\s*<blockquote expandable\b/i

/** Rewrite HTML that starts a line as the markdown it stands for. A page, a form or a script is code. */
export const htmlBlock: Repair = (line, scan) => {
  if (!line.includes('<')) return false
  return comment(line, scan) || disclosure(line, scan) || element(line, scan) || lateStart(line, scan)
}

const comment: Repair = (line, scan) => {
  if (!line.trimStart().startsWith('<!--')) return false
  const count = reach(
    scan,
    (other) => other.includes('-->') && (other.trimEnd().length === other.indexOf('-->') + 3 || 'never')
  )
  if (count > 0) scan.comments.push(take(scan, count).join('\n').trim())
  return count > 0
}

const lateStart: Repair = (line, scan) => {
  const start = line.search(LATE_START)
  if (start < 1 || !line.slice(0, start).trim() || /[`|]/.test(line.slice(0, start))) return false
  take(scan, 1)
  putBack(scan, [line.slice(0, start), '', line.slice(start)])
  return true
}

function element(line: string, scan: Scan): boolean {
  const name = BLOCK_START.exec(line)?.[1]?.replace(/^!doctype /i, '')
  if (!name) return rule(line, scan)
  const tags = new RegExp(`<(/?)${name}(?![\\w-])`, 'gi')
  let depth = 0
  const count = reach(scan, (other) => {
    if (other.includes('```')) return 'never'
    let closed = false
    for (const [, slash] of other.matchAll(tags)) {
      depth += slash ? -1 : 1
      closed ||= depth === 0
    }
    return closed && depth <= 0
  })
  if (count === 0) return false

  const lines = take(scan, count)
  const html = lines.join('\n')
  scan.out.separate()
  if (/^pre$/i.test(name) && /<\/pre>$/i.test(html.trimEnd())) scan.out.fence('', '', preformatted(html), 'fence')
  else if (isCode(html)) scan.out.fence('', 'html', lines, 'unfenced')
  else if (EXPANDABLE.test(html)) putBack(scan, ['<details>', ...toMarkdown(html).split('\n'), '</details>'])
  else putBack(scan, [...toMarkdown(html).split('\n'), ''])
  return true
}

/** Markup that is itself the answer: it has tags that are not for text, hooks for a style sheet, or no text at all. */
function isCode(html: string): boolean {
  const tags = [...html.matchAll(/<\/([a-z][\w-]*)>|<(input|meta|link)\s/gi)]
  if (tags.some((tag) => !KNOWN.test(tag[1] ?? ''))) return true
  const count = (pattern: RegExp): number => html.match(pattern)?.length ?? 0
  if (count(/<table\b/gi) !== count(/<\/table>/gi)) return true
  return (
    /^\s*<(?:div|section|p)\s[^<>]*\b(?:class|id)=/i.test(html.slice(0, 500)) ||
    !html.replace(/<(?!img\s)[^<>]*>/gi, '').trim()
  )
}

function rule(line: string, scan: Scan): boolean {
  if (!/^<hr ?\/?>$/i.test(line.trim())) return false
  take(scan, 1)
  putBack(scan, ['', '***', ''])
  return true
}

function preformatted(html: string): string[] {
  const code = html.trim().replace(/<\/?(?:pre|code)(?:\s[^<>]*)?>/gi, '')
  return code
    .replace(/&#?\w+;/g, decodeString)
    .replace(/^\n|\n$/g, '')
    .split('\n')
}
