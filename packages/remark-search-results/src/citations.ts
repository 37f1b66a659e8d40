import type {Root} from 'mdast'
import {plainText} from 'mdast-chat'
import {visit} from 'unist-util-visit'
import type {Hit} from './search.js'
import {pageKey} from './url.js'

/** A page's title must be this long for its appearance in the answer to be no accident. */
const DISTINCTIVE = 20

export interface Citations {
  /** Whether the answer links to a hit or names it. */
  cites(hit: Hit): boolean
  /** Whether the answer already shows a hit: as a picture, or linked in a list or table. */
  lists(hit: Hit): boolean
}

export function findCitations(tree: Root): Citations {
  const linked = new Set<string>()
  const listed = new Set<string>()
  for (const block of tree.children) {
    visit(block, (node) => {
      // Without GFM, a bare URL is text.
      const bare = node.type === 'text' ? node.value.match(/https?:\/\/\S*[^\s.,;:!?)]/g) : undefined
      for (const url of 'url' in node && node.url ? [node.url] : (bare ?? [])) {
        linked.add(pageKey(url))
        if (node.type === 'image' || block.type === 'list' || block.type === 'table') listed.add(pageKey(url))
      }
    })
  }

  const text = ` ${wordsOf(plainText(tree))} `
  const among = (keys: Set<string>, {url, image}: Hit) => [url, image].some((each) => each && keys.has(pageKey(each)))
  const names = ({title, place}: Hit) =>
    (place || title.length >= DISTINCTIVE) && text.includes(` ${wordsOf(title).replace(/^The /, '')} `)
  return {cites: (hit) => among(linked, hit) || names(hit), lists: (hit) => among(listed, hit)}
}

function wordsOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()
}
