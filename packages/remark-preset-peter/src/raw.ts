import type {Code, Root} from 'mdast'
import {attachment, excerpt, paragraph} from 'mdast-chat'
import {type Say, sayFor, wishesOf} from 'mdast-chat/internal'
import {chunk} from 'mdast-util-chunk'
import type {Processor} from 'unified'

const MOST_MESSAGES = 3
// What a message of the smallest chat holds, less its fence and its number.
const MESSAGE_SIZE = 1870

/** With `--raw` or `--debug` in the prompt, show the output untouched. */
export function remarkRaw(this: Processor): undefined {
  const {parser} = this
  if (!parser) return
  this.parser = (raw, file) => {
    if (!wishesOf(file).raw) return parser(raw, file)
    file.data.raw = raw
    file.data.type ??= 'code'
    return {type: 'root', children: show(raw, sayFor(file))} satisfies Root
  }
}

function show(raw: string, say: Say): Root['children'] {
  if (!raw.trim()) return [paragraph(say('rawEmpty'))]
  const code: Code = {type: 'code', value: raw, data: {drawn: true}}
  const file = attachment('output.txt', raw)
  const {rest} = chunk(
    {type: 'root', children: [code]},
    {
      max: MESSAGE_SIZE,
      maxChunks: MOST_MESSAGES,
      measure: (blocks) => blocks.reduce((sum, block) => sum + (block as Code).value.length, 0)
    }
  )
  const folded: Code = {type: 'code', value: raw.trimEnd(), data: {folded: true}}
  if (rest.length > 0) return [excerpt({of: 'output', file, whole: [paragraph(say('rawBelow')), folded]})]
  // A code block cannot hold a fence or an escape code exactly.
  return /```|\x1b/.test(raw) ? [code, file] : [code]
}
