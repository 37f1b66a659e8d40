import type {BlockContent} from 'mdast'
import type {Handle, Info, Options, State} from 'mdast-util-to-markdown'
import type {Processor} from 'unified'
import {inlineCode, paragraph} from './builders.js'
import {embedToBlocks, fieldToBlocks} from './embed-blocks.js'
import {inlineFiles} from './lower/index.js'
import type * as Chat from './nodes.js'
import {plainText} from './plain-text.js'

declare module 'unified' {
  interface Data {
    toMarkdownExtensions?: Options[]
  }
}

const flow = (children: BlockContent[], state: State, info: Info): string =>
  state.containerFlow({type: 'root', children}, info)

const asText: Handle = (node: Chat.Mention | Chat.Timestamp, _, state, info) => state.safe(plainText(node), info)

const inText: Handle = ({children}: Chat.Drawing | Chat.Formula, _, state, info) => flow(children, state, info)

const between =
  (open: string, close: string): Handle =>
  (node: Chat.Spoiler | Chat.Underline, _, state, info) =>
    open + state.containerPhrasing(node, {...info, before: open, after: close}) + close

/** An `mdast-util-to-markdown` extension that writes the chat nodes as plain markdown. */
const chatToMarkdown: Options = {
  handlers: {
    attachment: ({name, value, bytes, alt}: Chat.Attachment, _, state, info) =>
      flow(
        [paragraph(inlineCode(name), ':'), bytes ? paragraph(value || alt || '') : {type: 'code', value}],
        state,
        info
      ),
    drawing: inText,
    embed: (node: Chat.Embed, _, state, info) => flow(embedToBlocks(node), state, info),
    embedField: (node: Chat.EmbedField, _, state, info) => flow(fieldToBlocks(node), state, info),
    // Markdown has no files, so the whole stands in place of its start.
    excerpt: (node: Chat.Excerpt, _, state, info) =>
      state.containerFlow(inlineFiles({type: 'root', children: [node]}), info),
    inlineMath: (node: Chat.InlineFormula, _, state, info) => state.containerPhrasing(node, info),
    math: inText,
    mention: asText,
    spoiler: between('||', '||'),
    subtext: ({children}: Chat.Subtext, _, state, info) => flow([{type: 'paragraph', children}], state, info),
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
