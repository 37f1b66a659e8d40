import type {RootContent} from 'mdast'
import {flatMap, paragraph, plainText} from 'mdast-chat'
import {card} from './card.js'
import {choose, distinct} from './choose.js'
import {findCitations} from './citations.js'
import {entry} from './entry.js'
import {linkItems, listRole} from './link-list.js'
import {limitOf, type Reply, type Shown} from './reply.js'
import type {Kind, Search} from './search.js'
import {isWebTool, toolKind} from './tool-searches.js'
import {createLookup, kindByShape, listEntries, pictureCards} from './written.js'

const MAX_SECTIONS = 3

/** Replace the lists of links that the model wrote and, after an image search, its pictures. */
export function showWritten(reply: Reply): Shown[] {
  const {tree, file, searches, wishes, say} = reply
  const {turn, now} = file.data
  const tools = turn?.tools ?? []
  // Links from a turn that used other tools are pull requests, tickets or files.
  if (tools.length > 0 && !tools.some(isWebTool)) return []
  const kinds = tools.flatMap((tool) => toolKind(tool) ?? [])
  if (!kinds.includes('image') && tree.children.every(({type}) => type !== 'list')) return []
  // With no search behind it, a list of links in a long document is one of its parts.
  const isDocument = tree.children.filter(({type}) => type === 'heading').length > MAX_SECTIONS
  const searched = tools.length > 0 || wishes.search
  const lookup = createLookup(searches)
  const shown: Shown[] = []
  let section: RootContent | undefined

  const blocks = tree.children
  tree.children = flatMap(blocks, (block, index): RootContent | RootContent[] => {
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
        : items.length > 1 &&
          (tools.length > 0 || !(role || isDocument)) &&
          items.every(({url, title}) => title.length > 0 || lookup(url))
    if (!isResults) return block

    const search = items.map(({url}) => lookup(url)?.search).find(Boolean)
    const kind = search?.kind ?? kinds.at(-1) ?? kindByShape(items, wishes.news)
    const entries = listEntries(block, items, kind, lookup, say)
    const hits: Shown['hits'] = items.map(({url, title}) => ({title: title.map(plainText).join('') || url, url}))
    let found = hits.length
    // Sources back the answer. They are not the model's choice of results, so the rest of their search follows.
    if (search && role === 'sources' && kind !== 'image' && shown.length === 0) {
      const {lists} = findCitations(tree)
      const others = distinct(search.hits).filter((hit) => !lists(hit))
      found += others.length
      choose({kind, hits: others}, Math.max(0, limitOf(kind, reply) - hits.length)).forEach((hit, index) => {
        const label =
          index === 0 ? [paragraph({type: 'emphasis', children: [{type: 'text', value: say('alsoFound')}]})] : []
        entries.push({hit, blocks: [...label, ...entry(hit, kind, entries.length, say)]})
        hits.push(hit)
      })
    }
    const cards = [card(kind, entries, found, say, now)]
    shown.push({kind, query: queryOf(kind, searches), found, hits, cards})
    return cards
  })
  return shown
}

function queryOf(kind: Kind, searches: Search[]): string | undefined {
  return searches.findLast((search) => search.kind === kind)?.query
}
