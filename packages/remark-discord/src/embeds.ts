import type {BlockContent, Nodes, Paragraph, RootContent} from 'mdast'
import {type Embed, type EmbedField, paragraph, strong, subtext} from 'mdast-chat'
import {chunk} from 'mdast-util-chunk'
import {LIMITS} from './limits.js'
import {createSerializer} from './markdown/index.js'
import {clean, encode, ZERO_WIDTH} from './markdown/tokens.js'
import type {MessageEmbed} from './message.js'

type Field = NonNullable<MessageEmbed['fields']>[number]

export function embedSize({title, description, author, footer, fields = []}: MessageEmbed): number {
  return [title, description, author?.name, footer?.text, ...fields.flatMap(({name, value}) => [name, value])].join('')
    .length
}

/** One embed node as one or more embeds, each within every limit. What does not fit its slot joins the description. */
export function toEmbeds(node: Embed): MessageEmbed[] {
  const before: BlockContent[] = []
  const after: BlockContent[] = []
  const first: MessageEmbed = {}
  const last: MessageEmbed = {}

  const author = clean(node.author ?? '').trim()
  if (author.length > LIMITS.author) before.push(paragraph(strong(author)))
  else if (author) first.author = {name: author}

  const title = node.title && asName(paragraph(node.title), LIMITS.title)
  const url = node.url && webAddress(node.url)
  if (title) Object.assign(first, {title}, url && {url})
  else if (node.title) before.push(paragraph(strong(node.title)))
  if (node.url && !first.url) before.push(paragraph(node.url))

  for (const slot of ['thumbnail', 'image'] as const) {
    const source = node[slot]
    const address = source && webAddress(source)
    if (address) (slot === 'image' ? last : first)[slot] = {url: address}
    else if (source && slot === 'image') after.push(paragraph(source))
  }

  const footer = clean(node.footer ?? '').trim()
  if (footer.length > LIMITS.footer) after.push(subtext(footer))
  else if (footer) last.footer = {text: footer}
  const time = new Date(node.timestamp ?? Number.NaN)
  if (!Number.isNaN(time.getTime())) last.timestamp = time.toISOString()

  const embeds = spread(first, [...before, ...node.children, ...after], last)
  const color = Number.isInteger(node.color) ? {color: (node.color as number) & 0xffffff} : {}
  return embeds
    .filter((embed) => embedSize(embed) > 0 || embed.image || embed.thumbnail)
    .map((embed) => ({...color, ...embed}))
}

/** Fill as many embeds as the content needs, in order. */
function spread(first: MessageEmbed, children: Embed['children'], last: MessageEmbed): MessageEmbed[] {
  const embeds = [first]
  const add = (size: number, fits: (embed: MessageEmbed) => boolean): MessageEmbed => {
    const open = embeds.at(-1) as MessageEmbed
    if (!fits(open) || embedSize(open) + size > LIMITS.embedText) embeds.push({})
    return embeds.at(-1) as MessageEmbed
  }

  let blocks: BlockContent[] = []
  const describe = (): void => {
    // The description is drawn above the fields, so text after a field needs a new embed.
    for (const text of pieces(blocks, LIMITS.description))
      add(text.length, (embed) => !embed.description && !embed.fields).description = text
    blocks = []
  }
  for (const child of children) {
    if (child.type !== 'embedField') {
      blocks.push(child)
      continue
    }
    describe()
    for (const field of toFields(child)) {
      const embed = add(field.name.length + field.value.length, ({fields = []}) => fields.length < LIMITS.fields)
      embed.fields = [...(embed.fields ?? []), field]
    }
  }
  describe()
  Object.assign(
    add(embedSize(last), () => true),
    last
  )
  return embeds
}

function toFields({children: [label, ...value], inline}: EmbedField): Field[] {
  const name = asName(label, LIMITS.fieldName)
  const values = pieces(
    name === undefined ? [paragraph(strong(...label.children)), ...value] : value,
    LIMITS.fieldValue
  )
  if (!name && values.length === 0) return []
  return (values.length > 0 ? values : [ZERO_WIDTH]).map((text, index) => ({
    name: (index === 0 && name) || ZERO_WIDTH,
    value: text,
    ...(inline && {inline})
  }))
}

/** Text for a title or a field's name, unless it is too long or holds what Discord does not draw there. */
function asName(label: Paragraph, max: number): string | undefined {
  const name = createSerializer('embed')([label])
  return name.length > max || name.includes('://') || needsBody(label) ? undefined : name
}

function needsBody(node: Nodes): boolean {
  return (node.type === 'mention' && node.kind !== 'emoji') || ('children' in node && node.children.some(needsBody))
}

function pieces(children: RootContent[], max: number): string[] {
  const serialize = createSerializer('embed')
  const {chunks} = chunk({type: 'root', children}, {max, measure: serialize.measure})
  return chunks.map((piece) => serialize(piece.children)).filter(Boolean)
}

/** One address that Discord refuses would fail the whole message. */
function webAddress(url: string): string | undefined {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) return undefined
  const {origin, pathname, search, hash} = new URL(url)
  const strict = /[^\w\-.~!$&'()*+,;=:@/?%]|%(?![\da-f]{2})/gi
  const address = origin + encode(pathname + search, strict) + (hash && `#${encode(hash.slice(1), strict)}`)
  return address.length <= LIMITS.url ? address : undefined
}
