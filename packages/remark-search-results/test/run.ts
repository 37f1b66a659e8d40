import type {Root} from 'mdast'
import {type Embed, plainText} from 'mdast-chat'
import {remark} from 'remark'
import remarkGfm from 'remark-gfm'
import remarkSearchResults from 'remark-search-results'
import {VFile} from 'vfile'

/** The text of each entry. A byline stands between the title and the text of one. */
function entriesOf(blocks) {
  const isByline = (index) => blocks[index]?.type === 'subtext'
  return blocks.flatMap((_, index) => {
    if (isByline(index) || isByline(index - 1)) return []
    return blocks
      .slice(index, index + (isByline(index + 1) ? 3 : 1))
      .map(plainText)
      .join('\n')
  })
}

export function run(value, data = {}, options = undefined) {
  const processor = remark().use(remarkGfm).use(remarkSearchResults, options)
  const file = new VFile({value, data})
  const tree = processor.runSync(processor.parse(file), file) as Root
  const cards = tree.children.filter((node): node is Embed => node.type === 'embed')
  return {
    tree,
    file,
    cards,
    types: tree.children.map(({type}) => type),
    prose: tree.children.filter(({type}) => type === 'paragraph').map(plainText),
    entries: cards.flatMap(({children}) => entriesOf(children)),
    markdown: processor.stringify(tree)
  }
}

/** A reply whose turn made these Brave calls: `[kind, blocks, more fields]`. */
export function afterSearch(answer, calls, data = {}, options = undefined) {
  const tools = calls.map(([kind, blocks, more]) => ({
    name: `mcp__brave__brave_${kind}_search`,
    input: {query: 'kites'},
    result: blocks.map((block) => (typeof block === 'string' ? block : JSON.stringify(block))),
    ...more
  }))
  return run(answer, {...data, turn: {format: 'stream-json', state: 'complete', answer, tools, ...data.turn}}, options)
}

export const fenced = (value) => `\`\`\`json\n${JSON.stringify(value, undefined, 2)}\n\`\`\``

export const page = (n, host = `site${n}.example`) => ({
  url: `https://${host}/${n}`,
  title: `Page ${n}`,
  description: `About ${n}`
})

export const pages = (count) => Array.from({length: count}, (_, index) => page(index + 1))
