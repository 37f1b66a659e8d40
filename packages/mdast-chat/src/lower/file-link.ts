import type {Link, PhrasingContent} from 'mdast'
import {inlineCode, text} from '../builders.js'
import {plainText} from '../plain-text.js'

/** A path, then perhaps lines as an editor or a forge writes them: `:42-51`, `#L42-L51`. */
const PLACE = /^(.+?)(?:(?::|#L)(\d{1,9})(?:[-–]L?(\d{1,9}))?)?$/
const NOT_A_FILE = /^(?:[a-z][a-z\d+-]+:|#|\/\/|www\.|[\w.-]+\.(?:com|org|net|io)(?:\/|$))/i

/** A link to a file, which no chat can open, as `src/parser.ts:42`. Its label stays only if it says more. */
export function lowerFileLink(node: Link): PhrasingContent[] | undefined {
  const url = node.url.replace(/^file:\/\/(?=\/)/, '').replaceAll('%20', ' ')
  const [, path, start, end] = (!NOT_A_FILE.test(url) && PLACE.exec(url)) || []
  if (!path) return
  const label = plainText(node).trim()
  const [, name = path, from, to] = PLACE.exec(label) ?? []
  const agree = (one: string | undefined, other: string | undefined) => !one || !other || one === other
  const span = (first: string | undefined, last: string | undefined) =>
    inlineCode(path + (first ? `:${first}` : '') + (last ? `-${last}` : ''))

  const isSame = `/${path}`.endsWith(`/${name}`) && agree(start, from) && agree(end, to) && !label.includes('\n')
  // A label that is hidden or struck out says so by its style.
  if (isSame && node.children.every(({type}) => type !== 'spoiler' && type !== 'delete'))
    return [span(start ?? from, end ?? to)]
  return [...node.children, text(' ('), span(start, end), text(')')]
}
