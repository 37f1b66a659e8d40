import type {Root, RootContent} from 'mdast'
import {checkRange, plainText, replaceEach, sayFor, toTarget} from 'mdast-chat'
import {discordify, profile} from 'remark-discordify'
import type {VFile} from 'vfile'
import {LIMITS} from './limits.js'
import {createSerializer} from './markdown/index.js'
import {encode} from './markdown/tokens.js'
import type {AllowedMentions, Message} from './message.js'
import {packNumbered} from './numbering.js'
import {type Budget, type Draft, pack} from './pack.js'

export interface Options {
  /** The longest content of a message, its number included, from 100 to 2,000 (default: 1,900). */
  maxChars?: number
  /** Start a new message, between blocks, after this many non-blank lines (default: no limit). */
  maxLines?: number
  /** Attach what does not fit in this many messages (default: 20). */
  maxMessages?: number
  /** Number the messages when there are three or more (default: `true`). */
  numbering?: boolean
  /** Who may be pinged, in discord.js's form (default: no one). */
  allowedMentions?: AllowedMentions
}

type Settings = Omit<Budget, 'say'> & Required<Omit<Options, 'maxLines'>>

const MIN_CHARS = 200

export function settings(options: Options): Settings {
  const {
    maxChars = toTarget(profile).maxChars,
    maxLines,
    maxMessages = 20,
    numbering = true,
    allowedMentions = {}
  } = options
  checkRange('maxChars', maxChars, 100, LIMITS.content)
  if (maxLines !== undefined) checkRange('maxLines', maxLines, 1, Infinity)
  checkRange('maxMessages', maxMessages, 1, Infinity)
  for (const key of ['parse', 'users', 'roles'] as const) {
    const list: unknown = allowedMentions[key] ?? []
    const pattern = key === 'parse' ? /^(?:users|roles|everyone)$/ : /^\d+$/
    if (Array.isArray(list) && list.every((entry) => typeof entry === 'string' && pattern.test(entry))) continue
    const expected = key === 'parse' ? '"users", "roles" or "everyone"' : 'ids as strings'
    throw new TypeError(
      `The option \`allowedMentions.${key}\` must be a list of ${expected}, not ${JSON.stringify(list)}.`
    )
  }
  return {maxChars, minChars: Math.min(MIN_CHARS, maxChars / 4), maxLines, maxMessages, numbering, allowedMentions}
}

export function compile(tree: Root, file: VFile, options: Settings): Message[] {
  const {maxChars, minChars, maxLines, maxMessages, numbering, allowedMentions} = options
  const budget = {maxChars, minChars, maxLines, maxMessages, say: sayFor(file)}
  const blocks = discordify(tree, file).children
  const serialize = createSerializer('content')
  const size = isFarTooLong(blocks, budget) ? Infinity : serialize.measure(blocks)
  const drafts = loneLink(blocks, budget) ?? (numbering ? packNumbered : pack)(blocks, serialize, size, budget)
  const messages: Message[] = drafts.map((draft) =>
    Object.assign(draft, {allowedMentions: {...allowedMentions, parse: [...(allowedMentions.parse ?? [])]}})
  )
  const last = messages.at(-1)
  if (last && tree.data?.reactions) last.reactions = [...tree.data.reactions]
  return messages
}

/** Whether the text is so many times what the messages hold that it is not worth writing it all to measure it. */
function isFarTooLong(blocks: RootContent[], {maxChars, maxMessages}: Budget): boolean {
  const most = 4 * maxChars * maxMessages
  const texts = blocks.map((block) => (block.type === 'embed' ? '' : plainText(block)))
  if (texts.reduce((sum, {length}) => sum + length, 0) <= most) return false
  return replaceEach(texts.join(''), /\s+/g, () => '').length > most
}

/** A reply that is only a link or a picture is there to be seen, so it is left to unfurl. */
function loneLink(blocks: RootContent[], {maxChars}: Budget): Draft[] | undefined {
  const [block] = blocks
  const link = block?.type === 'paragraph' && block.children.length === 1 ? block.children[0] : undefined
  if (blocks.length > 1 || link?.type !== 'link') return undefined
  const content = plainText(link) === link.url ? encode(link.url, /[\s<>]/g) : createSerializer('embed')(blocks)
  return content.length <= maxChars ? [{content}] : undefined
}
