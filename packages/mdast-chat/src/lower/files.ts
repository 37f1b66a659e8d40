import type {Say} from 'chat-sentences'
import type {BlockContent, Code, RootContent} from 'mdast'
import {inlineCode, paragraph, subtext} from '../builders.js'
import {isNotice} from '../file-data.js'
import {mapBlocks} from '../map-blocks.js'
import type {Attachment, Excerpt, Formula} from '../nodes.js'
import {excerptWithFile} from './excerpt.js'
import type {Lowering} from './place.js'

/** Give excerpts, drawings and maths the form that they take in text, and put each file where the chat allows. */
export function placeFiles(blocks: RootContent[], lowering: Lowering): RootContent[] {
  const {dialect, say, warn} = lowering
  const {files = true, maxFileBytes = Infinity} = dialect
  const whole = !files && blocks.find((node): node is Attachment => node.type === 'attachment' && node.whole === true)
  if (whole) return [...blocks.filter(isNotice), paragraph(whole.value)]

  return mapBlocks(
    blocks,
    (node, {siblings, index, nested}) => {
      if (node.type === 'drawing' && node.children) return placeFiles(node.children, lowering)
      // A quote would end the list in some chats, and right after a marker the formula stands apart already.
      if (node.type === 'math' && node.children && !dialect.math)
        return placeFiles(formula(node, !nested || (index > 0 && Boolean(dialect.quotesInLists))), lowering)
      // The reply was read only so far, so the counts and the file may be of a part. The whole reply comes next.
      if (node.type === 'excerpt' && files && isUnreadRest(siblings[index + 1]))
        return placeFiles(node.children.slice(0, -1), lowering)
      if (node.type === 'excerpt') return placeFiles((files ? excerptWithFile : excerptInText)(node, say), lowering)
      if (node.type === 'attachment' && node.bytes) {
        if (files && node.bytes.length <= maxFileBytes) return
        warn(`${node.name} was not sent: ${files ? 'it is over the size limit' : 'the chat takes no files'}`)
        return [
          paragraph(node.value || node.alt || ''),
          subtext(...say.parts('notAttached', {file: inlineCode(node.name)}))
        ]
      }
      if (files) return
      if (startsWith(siblings[index + 1], node)) return []
      if (node.type !== 'attachment') return
      const start = siblings[index - 1]
      if (startsWith(node, start)) return [{...folded(node), lang: start.lang}]
      return [paragraph(inlineCode(node.name), ':'), folded(node)]
    },
    {cards: true}
  )
}

const isUnreadRest = (node: RootContent | undefined): boolean => node?.type === 'excerpt' && node.of === 'reply'

function excerptInText({children, whole, source}: Excerpt, say: Say): BlockContent[] {
  const part = children.slice(0, -1)
  const file = children.at(-1)
  if (file?.type !== 'attachment') return children
  if (whole && file.value === source) return whole
  if (part.length === 0 || file.bytes || startsWith(file, part.at(-1))) return children
  return [...part, subtext(say('wholeBelow')), folded(file)]
}

/** Maths that is text is set apart as a quote. Code has a box of its own. */
function formula({children, data}: Formula, canQuote: boolean): RootContent[] {
  const [text, more] = children
  if (text?.type !== 'paragraph' || more) return children
  return [canQuote ? {type: 'blockquote', children, data} : {...text, data}]
}

/** Whether a file repeats a block of code, and so can take its place. */
function startsWith(file: RootContent | undefined, start: RootContent | undefined): start is Code {
  return (
    file?.type === 'attachment' && !file.bytes && start?.type === 'code' && file.value.startsWith(start.value.trimEnd())
  )
}

function folded({value}: Attachment): Code {
  return {type: 'code', value: value.trimEnd(), data: {folded: true}}
}
