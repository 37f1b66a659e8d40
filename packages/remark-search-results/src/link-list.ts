import type {BlockContent, List, ListItem, PhrasingContent, RootContent} from 'mdast'
import {isLabel, plainText} from 'mdast-chat'
import {withoutStyles} from 'mdast-chat/internal'
import {hostOf, webUrl} from './url.js'

const SEPARATOR = /^\s*(?:[-–—:：|·•](?:\s+|$)|\n\s*)/
const BEFORE_URL = /^(?:[\s–—:：|·•(-]){0,6}$/
// Dots that close the line after an address would be left hanging once it is hidden in the title.
const AFTER_URL = /^\)?[.…]{1,3}(?=\n|$)/
const PRIVATE_HOST = /^(?:[^.]+|[\d.]+|.*\.(?:local|localhost|internal|lan))$/
const TITLE_LENGTH = 150
const LABEL_LENGTH = 40

const SOURCES =
  /\b(?:sources?|references?|citations?|bibliography|footnotes|works cited|quellen|fuentes|fontes|références|referencias)\b|참고|출처|参考|來源|来源|出典|источники/i
const ENDS_IN_SOURCES = /\b(?:sources|references)(?: I)?(?: used| consulted| checked| cited)?[:：]$/i
const APPENDIX =
  /\b(?:(?:additional|further|related|other|more) (?:resources|reading|links|information)|see also|learn more|documentation|prerequisites|requirements)\b/i

/** A list item that opens with a link, taken apart. */
export interface LinkItem {
  url: string
  /** The words that are linked: none if the item opens with a bare URL. */
  title: PhrasingContent[]
  /** The rest of the first paragraph. */
  rest: PhrasingContent[]
  /** Whether `rest` stands apart from the title, and does not carry on its sentence. */
  apart: boolean
  blocks: BlockContent[]
}

/**
 * The items of a list if each opens with a link. `Title: URL` without bold is also how steps and
 * settings are written, so it counts only after a search.
 */
export function linkItems(list: List, searched: boolean): LinkItem[] | undefined {
  const items: LinkItem[] = []
  for (const child of list.children) {
    const item = linkItem(child, searched)
    if (!item || !webUrl(item.url) || PRIVATE_HOST.test(hostOf(item.url))) return
    items.push(item)
  }
  return items
}

/** What the label over a list says that it is: the answer's sources, reading on the side, or neither. */
export function listRole(previous: RootContent | undefined): 'sources' | 'appendix' | undefined {
  if (previous?.type !== 'paragraph' && previous?.type !== 'heading') return
  const label = plainText(previous).trim().split('\n').at(-1) ?? ''
  if (ENDS_IN_SOURCES.test(label)) return 'sources'
  if (label.length <= LABEL_LENGTH && SOURCES.test(label.replace(/open[ -]source|sources? (?:of|code)/gi, '')))
    return 'sources'
  if (isLabel(previous) && APPENDIX.test(label)) return 'appendix'
}

function linkItem({checked, children}: ListItem, searched: boolean): LinkItem | undefined {
  const [first, ...others] = children
  if (first?.type !== 'paragraph' || typeof checked === 'boolean') return
  // A card cannot hold these as they were meant.
  if (others.some(({type}) => type !== 'paragraph' && type !== 'list' && type !== 'blockquote')) return
  const opening = titledLink(first.children) ?? titleThenUrl(first.children, searched)
  if (!opening) return

  const [next, ...later] = opening.rest
  const separator = next?.type === 'text' ? SEPARATOR.exec(next.value)?.[0] : undefined
  const rest = next?.type === 'break' ? later : separator ? dropStart(opening.rest, separator.length) : opening.rest
  return {...opening, rest, apart: rest !== opening.rest, blocks: others as BlockContent[]}
}

type Opening = Pick<LinkItem, 'url' | 'title' | 'rest'>

/** `[Title](url)`, in bold or not. */
function titledLink([first, ...rest]: PhrasingContent[]): Opening | undefined {
  if (first?.type === 'strong' || first?.type === 'emphasis') return titledLink([...first.children, ...rest])
  if (first?.type !== 'link' || first.children.some(({type}) => type === 'image')) return
  return {url: first.url, title: isBare(first) ? [] : withoutStyles(first.children, 'strong'), rest}
}

/** `**Title** - url`, or `Title (url)` as a screen draws a link. */
function titleThenUrl(nodes: PhrasingContent[], searched: boolean): Opening | undefined {
  const at = nodes.findIndex(({type}) => type === 'link')
  const target = nodes[at]
  const [first] = nodes
  if (!first || target?.type !== 'link' || !isBare(target)) return
  const lead = nodes.slice(0, at).map(plainText).join('')
  if (lead.length > TITLE_LENGTH) return

  const words = first.type === 'strong' ? plainText(first) : lead.replace(/[\s–—:：|·•(-]{1,6}$/, '')
  const gap = lead.slice(words.length)
  const plain = searched && at === 1 && first.type === 'text' && gap !== ' ' && !words.includes('\n')
  if (!BEFORE_URL.test(gap) || !(first.type === 'strong' || plain)) return
  const after = nodes.slice(at + 1)
  const closes = gap.includes('(') && after[0]?.type === 'text' && after[0].value.startsWith(')')
  if (gap.includes('(') && !closes) return
  const title: PhrasingContent[] = first.type === 'strong' ? first.children : [{type: 'text', value: words}]
  const stray = after[0]?.type === 'text' ? AFTER_URL.exec(after[0].value)?.[0].length : 0
  const skip = stray || Number(closes)
  return {url: target.url, title: withoutColon(title), rest: skip ? dropStart(after, skip) : after}
}

function isBare(link: PhrasingContent): boolean {
  return /^(?:https?:\/\/|www\.)\S*$/i.test(plainText(link))
}

function withoutColon(nodes: PhrasingContent[]): PhrasingContent[] {
  const last = nodes.at(-1)
  return last?.type === 'text' ? nodes.with(-1, {type: 'text', value: last.value.replace(/:$/, '')}) : nodes
}

function dropStart([first, ...rest]: PhrasingContent[], length: number): PhrasingContent[] {
  const value = first?.type === 'text' ? first.value.slice(length) : ''
  return value ? [{type: 'text', value}, ...rest] : rest
}
