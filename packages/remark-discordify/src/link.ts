import type {Link, PhrasingContent} from 'mdast'
import {link, plainText, text} from 'mdast-chat'

// A run of emoji with the spaces after it. ©, ® and ™ are emoji only before U+FE0F.
const EMOJI =
  /((?:[#*\d]\ufe0f?\u20e3|[©®™]\ufe0f|(?![©®™])[\p{Extended_Pictographic}\p{Emoji_Presentation}](?:\ufe0f|\u200d|[\u{e0020}-\u{e007f}])*)+ *)/u

// Discord prints a link raw if its label could pass for another link, an invite or a mention.
const DECEPTIVE_LABEL = /[a-z]:\/\/|discord(?:\.gg|(?:app)?\.com\/invite)\/|@(?:everyone|here)/i

/** A web link in a form that Discord draws as one. */
export function mendLink(node: Link): PhrasingContent[] {
  const {url, children} = node
  const label = plainText(node)
  if (label === url) return [link(url)]
  const pieces = DECEPTIVE_LABEL.test(label) || children.some(holdsTag) ? [] : aroundEmoji(url, children)
  return pieces.some(holdsLink) ? pieces : [...children, text(' ('), link(url), text(')')]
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
