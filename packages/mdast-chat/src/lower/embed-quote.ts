import type {Say} from 'chat-sentences'
import type {Blockquote, PhrasingContent} from 'mdast'
import {type Inline, link, paragraph, strong, subtext, timestamp} from '../builders.js'
import {embedToBlocks} from '../embed-blocks.js'
import type {Embed, EmbedField} from '../nodes.js'
import {plainText} from '../plain-text.js'

/** An embed as a quote, whose bar sets it apart as a card's edge would. */
export function embedToQuote(node: Embed, say: Say): Blockquote {
  const {image, thumbnail, footer, timestamp: time, ...card} = node
  const children = embedToBlocks({...card, children: withShortFieldsAsLines(card.children)})
  if (image) children.push(paragraph('🖼️ ', {type: 'image', url: image, alt: say('imageLink')}))

  const date = new Date(time ?? Number.NaN)
  const notes: (Inline | false | undefined)[] = [
    footer,
    !Number.isNaN(date.getTime()) && timestamp(date),
    thumbnail && link(thumbnail, say('thumbnailLink'))
  ]
  children.push(subtext(...notes.flatMap((note) => (note ? [' • ', note] : [])).slice(1)))
  return {type: 'blockquote', children, data: {pictured: Boolean(image)}}
}

/** Fields that would stand side by side become one paragraph, with a line for each. */
function withShortFieldsAsLines(children: Embed['children']): Embed['children'] {
  const result: Embed['children'] = []
  let open: PhrasingContent[] | undefined
  for (const child of children) {
    const line = child.type === 'embedField' && asLine(child)
    if (!line) result.push(child)
    else if (open) open.push({type: 'break'}, ...line)
    else result.push({type: 'paragraph', children: line})
    open = line ? (open ?? line) : undefined
  }
  return result
}

function asLine({inline, children: [label, value, ...more]}: EmbedField): PhrasingContent[] | undefined {
  if (!inline || value?.type !== 'paragraph' || more.length > 0 || !plainText(label).trim()) return undefined
  const colon = /[:：?？]/.test(plainText(label).slice(-1)) ? '' : ':'
  return paragraph(strong(...label.children, colon), ' ').children.concat(value.children)
}
