import {attribute} from '../inline/html.js'
import {HtmlTable} from './html-table.js'

export const BLOCKS = 'table|ul|ol|pre|blockquote|div|center|section|p|h[1-6]'
export const PARTS = 'thead|tbody|tfoot|tr|th|td|caption|colgroup|col|li|hr'
const STRUCTURE = new RegExp(String.raw`(</?(?:${BLOCKS}|${PARTS})(?:\s[^<>]*)?/?>)`, 'i')

/** Block-level HTML as markdown. Inline tags are left in place, for the parser. */
export function toMarkdown(html: string): string {
  const lists: {indent: string; number: number | undefined}[] = []
  const table = new HtmlTable()
  let markdown = ''
  let indent = ''
  let quote = ''

  html.split(STRUCTURE).forEach((part, index) => {
    const name = index % 2 === 1 ? /\/?\w+/.exec(part)?.[0].toLowerCase() : undefined
    const list = lists.at(-1)
    if (name === 'table' || table.isOpen) markdown += table.read(name, part)
    else if (!name) markdown += lists.length > 0 ? part.replace(/\s+/g, ' ') : part.replace(/\n[ \t]*/g, `\n${quote}`)
    else if (name === 'ul' || name === 'ol')
      lists.push({
        indent: list ? indent.slice(0, 100) : '',
        number: name === 'ol' ? Number(attribute(part, 'start')) || 1 : undefined
      })
    else if (name === '/ul' || name === '/ol') markdown += lists.pop() && lists.length > 0 ? '' : '\n\n'
    else if (name === 'li') {
      const marker = list?.number === undefined ? '- ' : `${list.number++}. `
      markdown += `\n${quote}${list?.indent ?? ''}${marker}`
      indent = (list?.indent ?? '') + ' '.repeat(marker.length)
    } else if (lists.length > 0) markdown += name === '/li' ? '' : '<br>'
    else {
      if (name.endsWith('blockquote')) quote = name === 'blockquote' ? '> ' : ''
      markdown += `\n${quote}\n${quote}${name === 'hr' ? '***\n\n' : /^h\d/.test(name) ? `${'#'.repeat(Number(name[1]))} ` : ''}`
    }
  })
  return markdown
}
