import type {Definition, FootnoteDefinition, Parent, PhrasingContent, Root, RootContent} from 'mdast'
import {visit} from 'unist-util-visit'
import {link, subtext, text} from './builders.js'
import {mapBlocks} from './map-blocks.js'
import {plainText} from './plain-text.js'

const NUMBER = /^\d+$/

/**
 * Make reference links ordinary links, and footnotes `[1]` marks with small print at the end.
 * A definition that nothing refers to is shown, since its address may be the answer.
 */
export function resolveReferences(tree: Root): Root {
  const definitions: (Definition | FootnoteDefinition)[] = []
  mapBlocks(tree.children, (node) => {
    if (node.type === 'definition' || node.type === 'footnoteDefinition') definitions.push(node)
  })
  if (definitions.length === 0) return tree

  const links = new Map<string, Definition>()
  const notes = new Map<string, string>()
  for (const node of definitions) {
    if (node.type === 'definition') links.set(node.identifier, links.get(node.identifier) ?? node)
    else if (!notes.has(node.identifier)) notes.set(node.identifier, `[${node.label ?? node.identifier}]`)
  }
  const used = new Set<Definition | undefined>()
  visit(tree, (node) => {
    if (node.type === 'linkReference' || node.type === 'imageReference') used.add(links.get(node.identifier))
  })

  function resolve(node: RootContent): RootContent[] {
    if (node.type === 'definition') return used.has(node) ? [] : [{type: 'paragraph', children: unusedLink(node)}]
    if (node.type === 'footnoteDefinition') return []
    if (node.type === 'footnoteReference') return [text(notes.get(node.identifier) ?? `[${node.identifier}]`)]
    const copy = (
      'children' in node ? {...node, children: (node as Parent).children.flatMap(resolve)} : node
    ) as RootContent
    if (copy.type !== 'linkReference' && copy.type !== 'imageReference') return [copy]
    const target = links.get(copy.identifier)
    if (!target) return [copy]
    const {url, title} = target
    // A citation needs its brackets, or `5[1]` reads as 51. Markdown takes `[2][3]` for one link.
    const shown = plainText(copy)
    if (copy.type === 'linkReference' && NUMBER.test(shown) && NUMBER.test(copy.identifier) && links.has(shown))
      return [...new Set([shown, copy.identifier])].map((number) => {
        const {url, title} = links.get(number) as Definition
        return {type: 'link', url, title, children: [text(`[${number}]`)]}
      })
    return [
      copy.type === 'imageReference'
        ? {type: 'image', url, title, alt: copy.alt}
        : {type: 'link', url, title, children: copy.children}
    ]
  }

  const children = tree.children.flatMap(resolve)
  const endnotes = definitions.flatMap((node): RootContent[] => {
    if (node.type === 'definition') return []
    const body = node.children.flatMap(resolve)
    const mark = `${notes.get(node.identifier)} `
    return body[0]?.type === 'paragraph'
      ? [subtext(mark, ...body[0].children), ...body.slice(1)]
      : [subtext(mark), ...body]
  })
  return {...tree, children: children.concat(endnotes)}
}

function unusedLink({label, identifier, url, title}: Definition): PhrasingContent[] {
  return [
    text(`[${label ?? identifier}]: `),
    /^https?:/i.test(url) ? link(url) : text(url),
    text(title ? ` ${title}` : '')
  ]
}
