import {type Substitute, withoutFiles} from 'chat-deliver'
import type {Say} from 'chat-sentences'
import {embedAsText, linesAsText} from './as-text.js'
import {withoutRefusedComponents} from './components.js'
import {withoutDeadLinks} from './dead-links.js'
import {blames, codeOf, explain, hasCode} from './failure.js'
import {flagsOf, isEmpty, type OutgoingMessage, plain} from './message.js'
import {Code, MessageFlags} from './peer.js'
import {splitText} from './split-text.js'

const allowedMentions = {parse: []}
const bodyRefusals = [Code.InvalidFormBodyOrContentType, Code.CannotSendAnEmptyMessage, Code.MissingPermissions]
const fileRefusals = [413, 40005, 50045, 30015, 400001]

/** Stands for the refusal of a request that was not made, since the bot is known to lack what it needs. */
export class Lack extends Error {
  constructor(readonly permission: 'EmbedLinks' | 'AttachFiles') {
    super(`the bot lacks ${permission === 'EmbedLinks' ? 'Embed Links' : 'Attach Files'}`)
  }
}

/** A plainer form of a message that was refused with `error`. */
export function fallBack(message: OutgoingMessage, error: unknown, say: Say): Substitute<OutgoingMessage> | undefined {
  const {embeds = [], files = [], components = []} = message
  if (error instanceof Lack)
    return error.permission === 'EmbedLinks'
      ? embedsToText(message, error.message)
      : filesToText(message, error.message, say)

  const isRefused = hasCode(error, ...bodyRefusals)
  const code = `error ${codeOf(error)}`
  // Under this flag, the components are the whole message.
  const hasButtons = components.length > 0 && !(flagsOf(message) & MessageFlags.IsComponentsV2)
  if (hasButtons && blames(error, 'components')) return buttonsToText(message, error)
  if (embeds.length > 0 && blames(error, 'embeds')) return embedsToText(message, explain(error))
  // One file that is too large must not keep the others back.
  if (files.length > 1 && hasCode(error, ...fileRefusals)) return fileByFile(message)
  if (files.length > 0 && (isRefused || hasCode(error, ...fileRefusals))) return filesToText(message, code, say)
  if (embeds.length > 0 && isRefused) return embedsToText(message, code)
  return hasButtons && isRefused ? buttonsToText(message, error) : undefined
}

/** For embeds that Discord dropped without a word, as it does without Embed Links. */
export function droppedEmbeds(message: OutgoingMessage): Substitute<OutgoingMessage> {
  return {...embedsToText(message, 'Discord dropped them'), instead: undefined}
}

function embedsToText({embeds = [], ...rest}: OutgoingMessage, reason: string): Substitute<OutgoingMessage> {
  return replace(`Embeds went as text: ${reason}`, rest, plain(embeds).map(embedAsText))
}

function buttonsToText(message: OutgoingMessage, error: unknown): Substitute<OutgoingMessage> {
  const {components, texts} = withoutRefusedComponents(message.components ?? [], blames(error, 'components'))
  return replace(`Buttons or selects were left off: ${explain(error)}`, {...message, components}, texts)
}

/** `message` with its first file, then each other file in a message of its own. */
function fileByFile(message: OutgoingMessage): Substitute<OutgoingMessage> {
  const {files = []} = message
  return {
    instead: withoutDeadLinks({...message, files: files.slice(0, 1)}),
    after: files.slice(1).map((file) => ({files: [file], allowedMentions}))
  }
}

function filesToText({files = [], ...rest}: OutgoingMessage, reason: string, say: Say): Substitute<OutgoingMessage> {
  return {
    ...replace(`Files went as text: ${reason}`, withoutDeadLinks(rest), []),
    ...withoutFiles(files, {
      say,
      write: (texts) => toMessages(texts.map(linesAsText)),
      carry: (file): OutgoingMessage => ({files: [file], allowedMentions})
    })
  }
}

function replace(warning: string, rest: OutgoingMessage, texts: string[]): Substitute<OutgoingMessage> {
  return {warning, instead: isEmpty(rest) ? undefined : rest, after: toMessages(texts)}
}

/** The texts stand in for embeds, buttons or files, where no link unfurls and no mention pings. So none does here. */
function toMessages(texts: string[]): OutgoingMessage[] {
  return splitText(texts.filter(Boolean).join('\n\n'))
    .filter((content) => content.trim())
    .map((content) => ({content, allowedMentions, flags: MessageFlags.SuppressEmbeds}))
}
