import {createMask} from 'mask-secrets'
import type {Root} from 'mdast'
import {isLabel, paragraph, plainText, registerFallbacks, sayFor, targetOf} from 'mdast-chat'
import {isNotice, wishesOf} from 'mdast-chat/internal'
import type {Processor} from 'unified'
import type {VFile} from 'vfile'
import type {Reply} from './reply.js'
import {foundLine} from './sentence.js'
import {showPasted} from './show-pasted.js'
import {showFromTools} from './show-tool-hits.js'
import {showWritten} from './show-written.js'
import {toolSearches} from './tool-searches.js'

export interface Options {
  /** Most raw hits on a card, unless the prompt gives a number (default: 10). Images stop at 3. */
  count?: number
  /**
   * Give a sentence that ties the results to what the host knows of the reader, or nothing.
   * It is called once for a reply that shows results, and its text goes above them.
   */
  connect?: (results: {
    kind: 'web' | 'news' | 'image' | 'local' | 'video'
    hits: {title: string; url?: string}[]
    query?: string
    prompt?: string
  }) => string | undefined
}

const CLOSING =
  /^(?:let me know|feel free|(?:I )?hope (?:this|that|these)|is there anything|want me to|would you like|shall I)\b/i

/** Show search results as cards, under the answer's own words. */
export default function remarkSearchResults(this: Processor, {count = 10, connect}: Options = {}) {
  if (!Number.isInteger(count) || count < 1) {
    throw new TypeError(`remark-search-results: \`count\` must be a whole number from 1, not \`${count}\``)
  }
  if (connect !== undefined && typeof connect !== 'function') {
    throw new TypeError('remark-search-results: `connect` must be a function that returns a sentence')
  }
  registerFallbacks(this)

  return (tree: Root, file: VFile): undefined => {
    const searches = toolSearches(file.data.turn?.tools ?? [], createMask(file.data.secrets))
    const reply: Reply = {
      tree,
      file,
      count,
      searches,
      files: targetOf(this).files,
      wishes: wishesOf(file),
      say: sayFor(file)
    }
    const inAnswer = [...showPasted(reply), ...showWritten(reply)]
    const shown = [...inAnswer, ...showFromTools(reply, inAnswer)]
    const [first] = shown
    if (!first) return

    if (inAnswer.length > 0) proseFirst(tree)
    const cards = new Set(shown.flatMap((set) => set.cards))
    let at = tree.children.findIndex((node) => cards.has(node))
    if (tree.children.slice(0, at).every(isNotice)) tree.children.splice(at++, 0, foundLine(first, reply.say))

    const hits = first.hits.map(({title, url}) => ({title, url}))
    const sentence = connect?.({kind: first.kind, hits, query: first.query, prompt: file.data.prompt})?.trim()
    if (!sentence) return
    // A label stays next to what it introduces.
    const previous = tree.children[at - 1]
    tree.children.splice(at > 1 && previous && isLabel(previous) ? at - 1 : at, 0, paragraph(sentence))
  }
}

/** Move results that open the reply to under the words that follow them, unless those point back up or only close it. */
function proseFirst(tree: Root): undefined {
  const start = tree.children.findIndex(({type}) => type !== 'embed' && type !== 'attachment')
  if (start < 1) return
  const prose = tree.children.slice(start)
  // What follows may be a last hit that was cut off.
  if (prose[0]?.type === 'code' || (prose[0] && plainText(prose[0]).startsWith('{'))) return
  if (prose[0] && CLOSING.test(plainText(prose[0]))) return
  if (prose.some((node) => node.type === 'embed' || /\babove\b/i.test(plainText(node)))) return
  tree.children = [...prose, ...tree.children.slice(0, start)]
}
