import type {Root, RootContent} from 'mdast'
import {attachment, plainText, recordRemoval} from 'mdast-chat'
import type {VFile} from 'vfile'
import {hitCards} from './card.js'
import {choose, distinct} from './choose.js'
import {findCitations} from './citations.js'
import {linkItems, listRole} from './link-list.js'
import {findPasted} from './pasted.js'
import {askedCount, askedKind, asksForData, asksToSearch} from './prompt.js'
import {type Hit, type Kind, mergeByKind, type Search, toSearches} from './search.js'
import {nothingLine} from './sentence.js'
import {isWebTool, toolKind} from './tool-searches.js'
import {pageKey} from './url.js'
import {createLookup, listCard, listKind, pictureCards} from './written.js'

const IMAGE_COUNT = 3

export interface Reply {
  tree: Root
  file: VFile
  /** What the turn's Brave calls returned. */
  searches: Search[]
  /** How many raw hits to show when the prompt does not say. */
  count: number
}

/** One set of results that is now in the tree. */
export interface Shown {
  kind: Kind
  query?: string
  found: number
  hits: {title: string; url?: string}[]
  cards: RootContent[]
}

/** Replace Brave's own output in the reply. Hits that find no room stay within reach, in a file. */
export function showPasted(reply: Reply): Shown[] {
  const {tree, file} = reply
  const pasted = findPasted(tree.children, file)
  if (pasted.length === 0 || asksForData(file.data.prompt)) return []
  const tool = file.data.turn?.tools.findLast(toolKind)
  const expected = tool !== undefined || asksToSearch(file.data.prompt)
  const shown: Shown[] = []
  const children: RootContent[][] = tree.children.map((node) => [node])
  let earlier: Hit[] = []

  for (const {start, count, text, reading, before, after} of pasted) {
    const described = reading.hits.filter(({snippet, place}) => snippet || place?.rating).length > 1
    if (!reading.certain && !expected && !described) continue
    const query = reading.query ?? reply.searches.findLast(({query}) => query)?.query
    const all = distinct([...earlier, ...reading.hits])
    const hits = all.slice(earlier.length)
    earlier = all

    const searches = toSearches(hits, reading.kind ?? (tool && toolKind(tool)), query)
    const sets = hits.length > 0 ? searches.map((search) => showHits(search, reply)) : []
    const nodes = sets.flatMap(({cards}) => cards)
    if (reading.hits.length === 0 && searches[0]) nodes.push(nothingLine({...searches[0], failure: reading.failure}))
    if (sets.some((set) => set.hits.length < set.found)) {
      nodes.push(attachment(/^\s*[[{]/.test(text) && !/\}\s*\{/.test(text) ? 'results.json' : 'results.txt', text))
    }
    recordRemoval(file, 'raw-search-results', text)
    children.fill([], start, start + count)
    children[start] = [...before, ...nodes, ...after]
    for (const set of sets) shown.push(set)
  }
  tree.children = children.flat()
  return shown
}

/** Replace the lists of links that the model wrote and, after an image search, its pictures. */
export function showWritten({tree, file, searches}: Reply): Shown[] {
  const {prompt, turn, now} = file.data
  const tools = turn?.tools ?? []
  // Links from a turn that used other tools are pull requests, tickets or files.
  if (tools.length > 0 && !tools.some(isWebTool)) return []
  const kinds = tools.flatMap((tool) => toolKind(tool) ?? [])
  const searched = tools.length > 0 || asksToSearch(prompt)
  const lookup = createLookup(searches)
  const shown: Shown[] = []
  let section: RootContent | undefined

  tree.children = tree.children.flatMap((block, index, blocks): RootContent | RootContent[] => {
    if (block.type === 'heading') section = block
    const pictures = kinds.includes('image') && pictureCards(block, lookup)
    if (pictures) {
      const hits = pictures.map(({footer = '', image}) => ({title: footer, url: image}))
      shown.push({kind: 'image', query: queryOf('image', searches), found: hits.length, hits, cards: pictures})
      return pictures
    }

    const items = block.type === 'list' && linkItems(block, searched)
    if (!items) return block
    const role = listRole(blocks[index - 1]) ?? listRole(section)
    // Sources stay as written, unless they are hits: then they would be shown again on the card.
    const isResults =
      role === 'sources'
        ? items.some(({url}) => lookup(url))
        : items.length > 1 && (searched || !role) && items.every(({url, title}) => title.length > 0 || lookup(url))
    if (!isResults) return block

    const kind = listKind(items, lookup, kinds.at(-1) ?? askedKind(prompt))
    const cards = [listCard(block, items, kind, lookup, now)]
    const hits = items.map(({url, title}) => ({title: title.map(plainText).join('') || url, url}))
    shown.push({kind, query: queryOf(kind, searches), found: hits.length, hits, cards})
    return cards
  })
  return shown
}

/** Add the tools' hits to an answer that cites them, that is empty, or that was asked for a search. */
export function showFromTools(reply: Reply, taken: Shown[]): Shown[] {
  const {tree, file} = reply
  const {prompt, turn} = file.data
  const last = reply.searches.at(-1)
  if (!last || !turn || turn.state === 'running' || turn.state === 'waiting') return []
  // A model that answered with a silent token chose to say nothing.
  if (file.messages.some(({ruleId}) => ruleId === 'strip_silent_token')) return []
  const empty = turn.answer.trim() === ''
  const {cites, lists} = findCitations(tree)
  // An answer that shows some of one kind of hit has made its own choice of that kind.
  const open = reply.searches.filter(({kind}) => taken.every((set) => set.kind !== kind))
  const wanted = taken.length === 0 && (empty || asksToSearch(prompt))
  const onCards = new Set(taken.flatMap(({hits}) => hits.map(({url}) => url && pageKey(url))))
  const unseen = new Set(
    distinct(open.flatMap(({hits}) => hits)).filter((hit) => !lists(hit) && !(hit.url && onCards.has(pageKey(hit.url))))
  )
  const relevant = open
    .filter(({hits}) => wanted || hits.some((hit) => cites(hit) && (taken.length === 0 || unseen.has(hit))))
    .map((search) => ({...search, hits: search.hits.filter((hit) => unseen.has(hit))}))
  const shown = mergeByKind(relevant).map((search) => showHits(search, reply, cites))

  const cards = shown.flatMap((set) => set.cards)
  if (empty && turn.state === 'complete' && taken.length === 0) {
    // The notice on a turn that ended well says only that there was no answer.
    tree.children = [
      ...(cards.length > 0 ? cards : [nothingLine(last)]),
      ...tree.children.filter((node) => !isNotice(node))
    ]
  } else tree.children = [...tree.children, ...cards]
  return shown
}

export function isNotice(node: RootContent): boolean {
  return node.type === 'paragraph' && node.data?.notice === true
}

function showHits(search: Search, {file, count}: Reply, isCited?: (hit: Hit) => boolean): Shown {
  const {kind, query} = search
  const limit = askedCount(file.data.prompt) ?? (kind === 'image' ? Math.min(count, IMAGE_COUNT) : count)
  const hits = choose(search, limit, isCited)
  const found = search.hits.length
  return {kind, query, found, hits, cards: hitCards(kind, hits, found, file.data.now)}
}

function queryOf(kind: Kind, searches: Search[]): string | undefined {
  return searches.findLast((search) => search.kind === kind)?.query
}
