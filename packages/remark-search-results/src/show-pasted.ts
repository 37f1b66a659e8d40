import type {RootContent} from 'mdast'
import {attachment, recordRemoval} from 'mdast-chat'
import {distinct} from './choose.js'
import {findPasted} from './pasted.js'
import {limitOf, type Reply, type Shown, showHits} from './reply.js'
import {toSearches} from './search.js'
import {nothingLine} from './sentence.js'
import {toolKind} from './tool-searches.js'

/** Without files every hit is shown. Past this many, cards would take some fifty messages, and the text stays as it is. */
const MOST_SHOWN = 1000

/** Replace Brave's own output in the reply. Hits that find no room stay within reach, in a file. */
export function showPasted(reply: Reply): Shown[] {
  const {tree, file, files, wishes, say} = reply
  const pasted = findPasted(tree.children, file)
  if (pasted.length === 0) return []
  const tool = file.data.turn?.tools.findLast(toolKind)
  const expected = tool !== undefined || wishes.search
  const shown: Shown[] = []
  const children: RootContent[][] = tree.children.map((node) => [node])
  const seen = new Set<string>()

  for (const {start, count, text, reading, before, after} of pasted) {
    const described = reading.hits.filter(({snippet, place}) => snippet || place?.rating).length > 1
    if (!reading.certain && !expected && !described) continue
    if (!files && seen.size + reading.hits.length > MOST_SHOWN) continue
    const query = reading.query ?? reply.searches.findLast(({query}) => query)?.query
    const hits = distinct(reading.hits, seen)

    const searches = toSearches(hits, reading.kind ?? (tool && toolKind(tool)), query)
    const sets =
      hits.length > 0
        ? searches.map((search) => showHits(search, reply, files ? limitOf(search.kind, reply) : Infinity))
        : []
    const nodes = sets.flatMap(({cards}) => cards)
    if (reading.hits.length === 0 && searches[0])
      nodes.push(nothingLine({...searches[0], failure: reading.failure}, say))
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
