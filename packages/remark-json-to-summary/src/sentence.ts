import type {Say} from 'chat-sentences'
import type {BlockContent, Paragraph, PhrasingContent} from 'mdast'
import {paragraph, plainText} from 'mdast-chat'
import {cutAtJson} from './cut.js'
import {describeInline} from './describe.js'
import type {Found} from './find.js'

/** What to make of a piece of JSON. Its blocks are made only if they are used, since they may name a file. */
type Tell = (found: Found) => {isCode: boolean; blocks: () => BlockContent[]}

/**
 * Replace the JSON in a paragraph: with a phrase where it is small and in a sentence, and else with blocks.
 * `end` is where the last JSON that was replaced ends in the source.
 */
export function rewriteParagraph(node: Paragraph, found: Found[], source: string, say: Say, tell: Tell) {
  const {runs, pieces} = cutAtJson(node, found, source)
  if (pieces.length === 0) return {blocks: [node], end: 0}
  const blocks: BlockContent[][] = []
  let open = [runs[0] ?? []]

  pieces.forEach((piece, index) => {
    const [before = '', after = ''] = [runs[index], runs[index + 1]].map((run = []) => run.map(plainText).join(''))
    const leadIn = before.slice(before.lastIndexOf('\n') + 1).trim()
    const runOn = after.split('\n', 1)[0]?.trim()
    const written = source.slice(piece.start, piece.end)
    const {isCode, blocks: told} = tell(piece)
    const inSentence = (leadIn && !/[:：]$/.test(leadIn)) || /[\p{L}\p{N}]/u.test(runOn ?? '')
    const phrase = !isCode && inSentence && describeInline(piece.json, say)

    if (isCode && (leadIn || runOn) && !written.includes('\n')) {
      open.push([{type: 'inlineCode', value: written}])
    } else if (phrase) {
      const enclosed = /[:：(]$/.test(leadIn) && !/^[\p{L}\p{N}]/u.test(runOn ?? '')
      open.push(paragraph(enclosed ? '' : '(', ...phrase, enclosed ? '' : ')').children)
    } else {
      blocks.push(close(open.flat(), blocks.length > 0), told())
      open = []
    }
    open.push(runs[index + 1] ?? [])
  })
  return {blocks: [...blocks.flat(), ...close(open.flat(), blocks.length > 0)], end: pieces.at(-1)?.end ?? 0}
}

/** Text beside a block, without the space, or the full stop, that the block has left hanging. */
function close(nodes: PhrasingContent[], afterBlock: boolean): Paragraph[] {
  const [first, last] = [nodes[0], nodes.at(-1)]
  if (afterBlock && first?.type === 'text') first.value = first.value.replace(/^[.,;]?(?:\s+|$)/, '')
  if (last?.type === 'text') last.value = last.value.trimEnd()
  const shows = (node: PhrasingContent) => node.type !== 'break' && (node.type !== 'text' || node.value !== '')
  const start = nodes.findIndex(shows)
  return start < 0 ? [] : [{type: 'paragraph', children: nodes.slice(start, nodes.findLastIndex(shows) + 1)}]
}
