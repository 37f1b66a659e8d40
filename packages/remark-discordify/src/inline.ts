import type {Image, Link, PhrasingContent, Text} from 'mdast'
import {plainText} from 'mdast-chat'

const text = (value: string): Text => ({type: 'text', value})
const bare = (url: string): Link => ({type: 'link', url, children: [text(url)]})

// A run of emoji with the spaces after it. ©, ® and ™ are emoji only before U+FE0F.
const EMOJI =
  /((?:[#*\d]\ufe0f?\u20e3|[©®™]\ufe0f|(?![©®™])[\p{Extended_Pictographic}\p{Emoji_Presentation}](?:\ufe0f|\u200d|[\u{e0020}-\u{e007f}])*)+ *)/u

// Discord prints a link raw if its label could pass for another link, an invite or a mention.
const DECEPTIVE_LABEL = /[a-z]:\/\/|discord(?:\.gg|(?:app)?\.com\/invite)\/|@(?:everyone|here)/i

const KNOWN = new Set(['text', 'inlineCode', 'break', 'mention', 'timestamp'])
const STYLES = new Set(['strong', 'emphasis', 'delete', 'underline', 'spoiler'])

export function lowerInline(nodes: PhrasingContent[]): PhrasingContent[] {
  return nodes.flatMap((node): PhrasingContent | PhrasingContent[] => {
    if (KNOWN.has(node.type)) return node
    if (node.type === 'link') return lowerLink(node)
    if (node.type === 'image') return lowerImage(node)
    if (node.type === 'html' && /^<br\s*\/?>$/i.test(node.value)) return {type: 'break'}
    if (node.type === 'footnoteReference') return text(`[${node.label ?? node.identifier}]`)
    if (!('children' in node)) return text(plainText(node))
    const children = lowerInline(node.children)
    return STYLES.has(node.type) ? {...node, children} : children
  })
}

function lowerImage({url, alt}: Image): PhrasingContent[] {
  if (url.startsWith('data:')) return [text(alt || 'image')]
  return lowerLink({type: 'link', url, children: [text(alt ?? '')]})
}

function lowerLink(node: Link): PhrasingContent[] {
  const {url} = node
  const pictures: PhrasingContent[] = []
  const children = lowerInline(unlink(node.children, pictures))
  const label = plainText({...node, children}).trim()
  return [...placeLink(url, label, children), ...pictures]
}

function placeLink(url: string, label: string, children: PhrasingContent[]): PhrasingContent[] {
  if (!/^https?:\/\/./i.test(url) || !URL.canParse(url)) {
    const target = url.replace(/^(?:mailto|tel|sms):/i, '')
    if (target === '' || target.startsWith('#') || target === label) return children
    const shown: PhrasingContent = target === url ? {type: 'inlineCode', value: url} : text(target)
    return label ? [...children, text(' ('), shown, text(')')] : [shown]
  }
  if (label === '' || label === url || `${label}/` === url) return [bare(url)]

  const pieces = DECEPTIVE_LABEL.test(label) || children.some(holdsTag) ? [] : aroundEmoji(url, children)
  return pieces.some(holdsLink) ? pieces : [...children, text(' ('), bare(url), text(')')]
}

/** A label's content without the links in it. A picture leaves its alt text, and is linked after the label. */
function unlink(nodes: PhrasingContent[], pictures: PhrasingContent[]): PhrasingContent[] {
  return nodes.flatMap((node) => {
    if (node.type === 'link') return unlink(node.children, pictures)
    if (node.type === 'break') return text(' ')
    if (node.type === 'image') {
      pictures.push(text(' ('), ...lowerImage({...node, alt: 'image'}), text(')'))
      return text(node.alt ?? '')
    }
    return 'children' in node ? {...node, children: unlink(node.children, pictures)} : node
  })
}

function holdsTag(node: PhrasingContent): boolean {
  return node.type === 'mention' || node.type === 'timestamp' || ('children' in node && node.children.some(holdsTag))
}

function holdsLink(node: PhrasingContent): boolean {
  return node.type === 'link' || ('children' in node && node.children.some(holdsLink))
}

/** An emoji in a label breaks the link, so only the text around it is linked. */
function aroundEmoji(url: string, children: PhrasingContent[]): PhrasingContent[] {
  const result: PhrasingContent[] = []
  const add = (node: PhrasingContent): void => {
    const last = result.at(-1)
    if (last?.type === 'link') last.children.push(node)
    else if (/\S/.test(plainText(node))) result.push({type: 'link', url, children: [node]})
    else result.push(node)
  }

  for (const child of children) {
    if (!EMOJI.test(plainText(child))) add(child)
    else if ('children' in child) result.push({...child, children: aroundEmoji(url, child.children)})
    else if (child.type !== 'text') result.push(child)
    else {
      child.value.split(EMOJI).forEach((part, index) => {
        if (index % 2 === 1) result.push(text(part))
        else if (part) add(text(part))
      })
    }
  }
  return result
}
