import type {Image, Link, PhrasingContent, Text} from 'mdast'
import {plainText} from '../plain-text.js'
import type {Dialect} from './dialect.js'

const text = (value: string): Text => ({type: 'text', value})

const KNOWN = new Set(['text', 'inlineCode', 'break', 'mention', 'timestamp'])
const STYLES = new Set(['strong', 'emphasis', 'delete', 'underline', 'spoiler'])

export function lowerInline(nodes: PhrasingContent[], dialect: Dialect): PhrasingContent[] {
  return nodes.flatMap((node): PhrasingContent | PhrasingContent[] => {
    if (KNOWN.has(node.type)) return node
    if (node.type === 'link') return lowerLink(node, dialect)
    if (node.type === 'image') return lowerImage(node, dialect)
    if (node.type === 'html' && /^<br\s*\/?>$/i.test(node.value)) return {type: 'break'}
    if (node.type === 'footnoteReference') return text(`[${node.label ?? node.identifier}]`)
    if (!('children' in node)) return text(plainText(node))
    const children = lowerInline(node.children, dialect)
    return STYLES.has(node.type) ? {...node, children} : children
  })
}

function lowerImage({url, alt}: Image, dialect: Dialect): PhrasingContent[] {
  if (url.startsWith('data:')) return [text(alt || 'image')]
  return lowerLink({type: 'link', url, children: [text(alt ?? '')], data: {picture: true}}, dialect)
}

function lowerLink(node: Link, dialect: Dialect): PhrasingContent[] {
  const pictures: PhrasingContent[] = []
  const children = lowerInline(unlink(node.children, pictures), dialect)
  return [...placeLink({...node, children}, dialect), ...lowerInline(pictures, dialect)]
}

function placeLink(node: Link, {canLink, mendLink}: Dialect): PhrasingContent[] {
  const {url, children} = node
  const label = plainText(node).trim()
  if (!/^https?:\/\/./i.test(url) || !URL.canParse(url) || canLink?.(new URL(url)) === false) {
    const target = url.replace(/^(?:mailto|tel|sms):/i, '')
    if (target === '' || target.startsWith('#') || target === label) return children
    const shown: PhrasingContent = target === url ? {type: 'inlineCode', value: url} : text(target)
    return label ? [...children, text(' ('), shown, text(')')] : [shown]
  }
  const isBare = label === '' || label === url || `${label}/` === url
  const link = isBare ? {...node, children: [text(url)]} : node
  return mendLink?.(link) ?? [link]
}

/** A label's content without the links in it. A picture leaves its alt text, and is linked after the label. */
function unlink(nodes: PhrasingContent[], pictures: PhrasingContent[]): PhrasingContent[] {
  return nodes.flatMap((node) => {
    if (node.type === 'link') return unlink(node.children, pictures)
    if (node.type === 'break') return text(' ')
    if (node.type === 'image') {
      pictures.push(text(' ('), {...node, alt: 'image'}, text(')'))
      return text(node.alt ?? '')
    }
    return 'children' in node ? {...node, children: unlink(node.children, pictures)} : node
  })
}
