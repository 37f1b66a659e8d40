import remarkChatSyntax, {remarkPlainBlocks} from 'remark-chat-syntax'
import remarkGfm from 'remark-gfm'
import remarkJsonToSummary from 'remark-json-to-summary'
import remarkMemoryResults from 'remark-memory-results'
import remarkParse from 'remark-parse'
import {remarkClassify, remarkConversational, remarkErrorSummary, remarkFoldCode, remarkSchedule} from 'remark-reply'
import remarkRichFences from 'remark-rich-fences'
import remarkSearchResults from 'remark-search-results'
import remarkStripCcArtifacts from 'remark-strip-cc-artifacts'
import remarkTableToEmbed from 'remark-table-to-embed'
import type {PluggableList} from 'unified'
import {remarkRaw} from './raw.js'

export const markdown: PluggableList = [remarkParse, [remarkGfm, {singleTilde: false}], remarkPlainBlocks]

/** By their keys in `render`'s options. Each wraps the parser, so the last sees the input first. */
export const readers = {chatSyntax: remarkChatSyntax, stripArtifacts: remarkStripCcArtifacts, raw: remarkRaw}

/** Results come before the classifier, which must know whether any are shown. JSON can become a table. */
export const formatters = {
  searchResults: remarkSearchResults,
  memoryResults: remarkMemoryResults,
  classify: remarkClassify,
  errorSummary: remarkErrorSummary,
  richFences: remarkRichFences,
  jsonToSummary: remarkJsonToSummary,
  schedule: remarkSchedule,
  tableToEmbed: remarkTableToEmbed,
  foldCode: remarkFoldCode,
  conversational: remarkConversational
}
