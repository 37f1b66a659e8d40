import {isNotice} from 'mdast-chat/internal'
import {distinct} from './choose.js'
import {findCitations} from './citations.js'
import {limitOf, type Reply, type Shown, showHits} from './reply.js'
import {mergeByKind} from './search.js'
import {nothingLine} from './sentence.js'
import {pageKey} from './url.js'

/** Add the tools' hits to an answer that cites them, that is empty, or that was asked for a search. */
export function showFromTools(reply: Reply, taken: Shown[]): Shown[] {
  const {tree, file} = reply
  const {turn} = file.data
  const last = reply.searches.at(-1)
  if (!last || !turn || turn.state === 'running' || turn.state === 'waiting') return []
  // A model that answered with a silent token chose to say nothing.
  if (file.messages.some(({ruleId}) => ruleId === 'strip_silent_token')) return []
  const empty = turn.answer.trim() === ''
  const {cites, lists} = findCitations(tree)
  // An answer that shows some of one kind of hit has made its own choice of that kind.
  const open = reply.searches.filter(({kind}) => taken.every((set) => set.kind !== kind))
  const wanted = taken.length === 0 && (empty || reply.wishes.search)
  const onCards = new Set(taken.flatMap(({hits}) => hits.map(({url}) => url && pageKey(url))))
  const unseen = new Set(
    distinct(open.flatMap(({hits}) => hits)).filter((hit) => !lists(hit) && !(hit.url && onCards.has(pageKey(hit.url))))
  )
  const relevant = open
    .filter(({hits}) => wanted || hits.some((hit) => cites(hit) && (taken.length === 0 || unseen.has(hit))))
    .map((search) => ({...search, hits: search.hits.filter((hit) => unseen.has(hit))}))
  const shown = mergeByKind(relevant).map((search) => showHits(search, reply, limitOf(search.kind, reply), cites))

  const cards = shown.flatMap((set) => set.cards)
  if (empty && turn.state === 'complete' && taken.length === 0) {
    // The notice on a turn that ended well says only that there was no answer.
    tree.children = [
      ...(cards.length > 0 ? cards : [nothingLine(last, reply.say)]),
      ...tree.children.filter((node) => !isNotice(node))
    ]
  } else tree.children = [...tree.children, ...cards]
  return shown
}
