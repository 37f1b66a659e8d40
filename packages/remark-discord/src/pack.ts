import type {Say} from 'chat-sentences'
import type {RootContent} from 'mdast'
import {
  type Attachment,
  attachment,
  type Embed,
  embedField,
  embedToBlocks,
  flatMap,
  isPicture,
  isTitle,
  paragraph,
  plainText,
  type Subtext,
  splitAfterPictures,
  strong,
  subtext
} from 'mdast-chat'
import {chunk} from 'mdast-util-chunk'
import {discordify} from 'remark-discordify'
import {embedSize, toEmbeds} from './embeds.js'
import {hasRoomFor, toFiles} from './files.js'
import {LIMITS} from './limits.js'
import {type Serialize, toFileText} from './markdown/index.js'
import type {Message, MessageEmbed} from './message.js'

export type Draft = Omit<Message, 'allowedMentions'>

export interface Budget {
  maxChars: number
  minChars: number
  maxLines: number | undefined
  maxMessages: number
  say: Say
}

const SHORT_LINE = 200
const SMALL_PRINT = 600

/** Fill messages in order, and attach whatever is left when they run out. `size` is the length of all the text. */
export function pack(blocks: RootContent[], serialize: Serialize, size: number, budget: Budget): Draft[] {
  if (size <= budget.maxChars && budget.maxLines === undefined && blocks.every(isText)) {
    const content = serialize(blocks)
    return content ? [{content}] : []
  }
  const parts = toParts(blocks)
  const ordered = flatMap(parts, (part): typeof parts => (Array.isArray(part) ? splitAfterPictures(part) : [part]))
  const attempt = (changes: Partial<Budget>, list = parts): Packed => fill(list, serialize, {...budget, ...changes})
  if (size <= budget.maxChars * budget.maxMessages * 1.1) {
    let packed = attempt({}, ordered)
    // The line limit, and then the places of pictures, give way before anything leaves the chat.
    if (!fitsInChat(packed) && (budget.maxLines ?? Infinity) !== Infinity)
      packed = attempt({maxLines: Infinity}, ordered)
    if (!fitsInChat(packed) && ordered.length > parts.length) packed = attempt({maxLines: Infinity})
    if (fitsInChat(packed)) return withFiles(packed.drafts, packed.rest)
  }

  const {drafts, rest} = attempt({maxLines: Infinity, maxMessages: budget.maxMessages - 1})
  if (fitsInChat({drafts, rest})) return withFiles(drafts, rest)
  const files = rest.filter((node) => node.type === 'attachment')
  const whole = files.find((node) => node.whole)
  const file = whole ?? attachment('rest-of-reply.md', `${restText(rest)}\n`)
  drafts.push({content: serialize([subtext(budget.say(whole ? 'wholeTooLong' : 'restTooLong'))])})
  return withFiles(drafts, [file, ...files.filter((node) => node !== file)])
}

const isText = ({type}: RootContent): boolean => type !== 'embed' && type !== 'attachment'

interface Packed {
  drafts: Draft[]
  rest: RootContent[]
}

function fitsInChat({rest}: Packed): boolean {
  return rest.every((node) => node.type === 'attachment')
}

function restText(rest: RootContent[]): string {
  const children = rest.flatMap((node): RootContent[] => (node.type === 'embed' ? embedToBlocks(node) : [node]))
  return toFileText(discordify({type: 'root', children}).children)
}

/** Runs of text, and the embeds between them. */
function toParts(blocks: RootContent[]): (RootContent[] | Embed)[] {
  const parts: (RootContent[] | Embed)[] = []
  for (const block of blocks) {
    const last = parts.at(-1)
    if (block.type !== 'embed') {
      if (Array.isArray(last)) last.push(block)
      else parts.push([block])
    } else if (parts.length > 1 && Array.isArray(last) && isShortLine(last)) {
      // As content it would cost a message of its own.
      parts[parts.length - 1] = opening(block, last as Embed['children'])
      if (last[0] && isTitle(last[0])) takeTitleIn(parts, parts.length - 2)
    } else parts.push(block)
  }
  const [card, end] = parts.slice(-2)
  if (card && !Array.isArray(card) && Array.isArray(end) && isSmallPrint(end)) parts.splice(-2, 2, closing(card, end))
  return parts
}

/** Move a card's title into it from the text above, so that it looks like the card below, which has taken its own. */
function takeTitleIn(parts: (RootContent[] | Embed)[], index: number): undefined {
  const [text, card] = [parts[index - 1], parts[index]]
  if (!Array.isArray(text) || !card || Array.isArray(card)) return
  const start = text.findLastIndex(isTitle)
  // A notification shows only content, so some must stay.
  if (start > 0 && isShortLine(text.slice(start))) parts[index] = opening(card, text.splice(start) as Embed['children'])
}

function isSmallPrint(blocks: RootContent[]): blocks is Subtext[] {
  return blocks.every(({type}) => type === 'subtext') && blocks.map(plainText).join('').length <= SMALL_PRINT
}

/** An embed with small print after its content. Only a field is drawn below fields. */
function closing(node: Embed, print: Subtext[]): Embed {
  const end = node.children.at(-1)?.type === 'embedField' ? [embedField([], print)] : print
  return {...node, children: [...node.children, ...end]}
}

/** An embed with a line before its content. A title is drawn above the description, so it moves below that line. */
function opening(node: Embed, line: Embed['children']): Embed {
  const title = node.title && !node.url ? [paragraph(strong(node.title))] : []
  return {...node, title: node.url && node.title, children: [...line, ...title, ...node.children]}
}

function isShortLine(blocks: RootContent[]): boolean {
  const isProse = blocks.every(({type}) => type === 'paragraph' || type === 'heading' || type === 'subtext')
  return isProse && blocks.length <= 2 && blocks.map(plainText).join('').length <= SHORT_LINE
}

function fill(parts: (RootContent[] | Embed)[], serialize: Serialize, budget: Budget): Packed {
  const drafts: Draft[] = []
  for (const [index, part] of parts.entries()) {
    const rest = Array.isArray(part) ? addText(drafts, part, serialize, budget) : addEmbed(drafts, part, budget)
    if (rest.length > 0) return {drafts, rest: rest.concat(parts.slice(index + 1).flat())}
  }
  return {drafts, rest: []}
}

function addText(drafts: Draft[], children: RootContent[], serialize: Serialize, budget: Budget): RootContent[] {
  const {maxChars: max, minChars: min, maxLines: softLines, maxMessages} = budget
  const {chunks, rest} = chunk(
    {type: 'root', children},
    {measure: serialize.measure, max, min, softLines, maxChunks: maxMessages - drafts.length}
  )
  for (const [index, {children: blocks}] of chunks.entries()) {
    const content = serialize(blocks)
    if (content) drafts.push({content})
    withFiles(drafts, blocks, maxMessages - (chunks.length - 1 - index))
  }
  return rest
}

/** Discord draws content above embeds, so an embed joins the text before it and ends that message. */
function addEmbed(drafts: Draft[], node: Embed, {maxMessages}: Budget): RootContent[] {
  const kept = Math.max(drafts.length - 1, 0)
  const tail = drafts.slice(kept).map((draft) => ({...draft}))
  for (const embed of toEmbeds(node)) {
    const last = tail.at(-1)
    if (last && hasRoomForEmbed(last.embeds ?? [], embed)) last.embeds = [...(last.embeds ?? []), embed]
    else tail.push({embeds: [embed]})
  }
  if (kept + tail.length > maxMessages) return [node]
  drafts.splice(kept, 1, ...tail)
  return []
}

function hasRoomForEmbed(embeds: MessageEmbed[], embed: MessageEmbed): boolean {
  // Of two embeds with the same address, Discord shows only the first.
  if (embeds.length >= LIMITS.embeds || embeds.some(({url}) => url && url === embed.url)) return false
  return embeds.reduce((sum, other) => sum + embedSize(other), embedSize(embed)) <= LIMITS.embedText
}

function withFiles(drafts: Draft[], blocks: RootContent[], maxMessages = 0): Draft[] {
  for (const node of blocks.filter((block): block is Attachment => block.type === 'attachment')) {
    for (const file of toFiles(node)) {
      const last = drafts.at(-1)
      // Discord draws files above embeds. It tiles pictures, which would shrink the type in one that we drew.
      const isTiled = node.value !== '' && last?.files?.some(({contentType}) => contentType?.startsWith('image/'))
      const isMisplaced = isPicture(node) && (last?.embeds || (isTiled && drafts.length < maxMessages))
      if (last && !isMisplaced && hasRoomFor(last.files ?? [], file)) last.files = [...(last.files ?? []), file]
      else drafts.push({files: [file]})
    }
  }
  return drafts
}
