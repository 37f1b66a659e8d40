import {fields} from 'mdast-chat/internal'
import type {Kind} from './search.js'

type Fields = Record<string, unknown>

/** How much of a page's text is looked at. A card shows far less. */
const SNIPPET_LENGTH = 1000

/** Whether this is a response of the LLM Context API, which gives passages of pages instead of descriptions. */
export function isContext(body: Fields): boolean {
  return Array.isArray(fields(body.grounding).generic) && 'sources' in body
}

/** Its places and pages, in the shape of other searches' results. */
export function contextResults(body: Fields): [result: Fields, kind: Kind][] {
  const {poi, map, generic} = fields(body.grounding)
  const read = (items: unknown[], kind: Kind): [Fields, Kind][] =>
    items.map(fields).map(({name, title, url, snippets}) => {
      const source = fields(fields(body.sources)[String(url)])
      return [{url, title: name || title || source.title, description: firstProse(snippets)}, kind]
    })
  return [...read([poi, map].flat(), 'local'), ...read([generic].flat(), 'web')]
}

/** A passage is prose, markdown, or a table or schema as JSON. Only prose reads well as one line. */
function firstProse(snippets: unknown): string | undefined {
  for (const snippet of Array.isArray(snippets) ? snippets : []) {
    if (typeof snippet !== 'string' || /^\s*(?:\{|\[\s*[[{"\d])/.test(snippet)) continue
    const [beforeCode = ''] = snippet.slice(0, SNIPPET_LENGTH).split('```')
    const prose = beforeCode
      .replace(/^ *(?:#{1,6} |\|).*|^ *[-*>] /gm, '')
      .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, '$1')
      .replace(/(?<!\w)(\*\*|`)(\S.*?)\1/g, '$2')
    if (prose.trim()) return prose
  }
  return undefined
}
