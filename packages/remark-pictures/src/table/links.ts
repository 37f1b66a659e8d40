import type {BlockContent, Link, PhrasingContent} from 'mdast'
import {list, paragraph} from 'mdast-chat'
import {type Row, textOf} from './cells.js'

/** A picture's links cannot be opened, so they are listed below it, each after the name of its row. */
export function listLinks(rows: Row[]): BlockContent[] {
  const items = rows.flatMap((row) => {
    const links = row.flat().flatMap(linksIn)
    if (links.length === 0) return []
    const [first = []] = row
    const name = first.flatMap(linksIn).length === 0 && textOf(first)
    return [[paragraph(name ? `${name}: ` : '', links.flatMap((link) => [' · ', link]).slice(1))]]
  })
  return items.length > 0 ? [list(items)] : []
}

function linksIn(node: PhrasingContent): Link[] {
  if (node.type === 'link') return [node]
  return 'children' in node ? node.children.flatMap(linksIn) : []
}
