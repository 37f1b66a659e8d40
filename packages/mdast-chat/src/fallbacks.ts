import {translator} from 'chat-sentences'
import type {BlockContent} from 'mdast'
import type {Handle, Info, Options, State} from 'mdast-util-to-markdown'
import type {Processor} from 'unified'
import {paragraph} from './builders.js'
import {embedToBlocks, fieldToBlocks} from './embed-blocks.js'
import {excerptWithFile} from './lower/excerpt.js'
import type {
  Attachment,
  Drawing,
  Embed,
  EmbedField,
  Excerpt,
  Formula,
  InlineFormula,
  Mention,
  Spoiler,
  Subtext,
  Timestamp,
  Underline
} from './nodes.js'
import {plainText} from './plain-text.js'

declare module 'unified' {
  interface Data {
    toMarkdownExtensions?: Options[]
  }
}

const flow = (children: BlockContent[], state: State, info: Info): string =>
  state.containerFlow({type: 'root', children}, info)

const asText: Handle = (node: Mention | Timestamp, _, state, info) => state.safe(plainText(node), info)

const inText: Handle = ({children}: Drawing | Formula, _, state, info) => flow(children, state, info)

const between =
  (open: string, close: string): Handle =>
  (node: Spoiler | Underline, _, state, info) =>
    open + state.containerPhrasing(node, {...info, before: open, after: close}) + close

/** An `mdast-util-to-markdown` extension that writes the chat nodes as plain markdown. */
const chatToMarkdown: Options = {
  handlers: {
    attachment: ({name, value}: Attachment, _, state, info) =>
      flow([paragraph({type: 'inlineCode', value: name}, ':'), {type: 'code', value}], state, info),
    drawing: inText,
    embed: (node: Embed, _, state, info) => flow(embedToBlocks(node), state, info),
    embedField: (node: EmbedField, _, state, info) => flow(fieldToBlocks(node), state, info),
    excerpt: (node: Excerpt, _, state, info) => flow(excerptWithFile(node, translator()), state, info),
    inlineMath: (node: InlineFormula, _, state, info) => state.containerPhrasing(node, info),
    math: inText,
    mention: asText,
    spoiler: between('||', '||'),
    subtext: ({children}: Subtext, _, state, info) => flow([{type: 'paragraph', children}], state, info),
    timestamp: asText,
    underline: between('<u>', '</u>')
  }
}

/** Let `remark-stringify` write the chat nodes. A plugin that makes them calls this with its `this`. */
export function registerFallbacks(processor: Processor): undefined {
  const data = processor.data()
  data.toMarkdownExtensions ??= []
  // First in line, so that remark-math's handlers win where it is used.
  if (!data.toMarkdownExtensions.includes(chatToMarkdown)) data.toMarkdownExtensions.unshift(chatToMarkdown)
}
