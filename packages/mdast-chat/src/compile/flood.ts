import type {Say} from 'chat-sentences'
import type {Root, RootContent} from 'mdast'
import {attachment, paragraph, subtext} from '../builders.js'
import {plainText} from '../plain-text.js'
import {unformatted} from './unformatted.js'
import {splitAfterPictures} from './uploads.js'

const MAX_MESSAGES = 20

interface Split {
  chunks: Root[]
  rest: RootContent[]
}

/** `chunk` from `mdast-util-chunk`, with a chat's measure. */
type Chunker = (tree: Root, maxChunks: number) => Split

/**
 * Lowered blocks as the trees of a chat's messages. What is left after 20 is attached. Without files nothing can leave
 * the chat, so it is sent unformatted if its form, and not its length, is what takes so many messages.
 * `max` is the most characters in one.
 */
export function withoutFlood(
  blocks: RootContent[],
  chunker: Chunker,
  {files, say, max}: {files: boolean; say: Say; max: number}
): Root[] {
  const split = (runs: RootContent[][], most: number): Split => splitRuns(runs, chunker, most)

  if (!files) {
    const {chunks, rest} = split([blocks], MAX_MESSAGES)
    if (rest.length === 0) return chunks
    const formatted = split([rest], Infinity).chunks
    if (formatted.length < MAX_MESSAGES / 2) return chunks.concat(formatted)
    const text = rest.map((node) => (node.type === 'code' ? node : paragraph(unformatted(node))))
    if (2 * plainText({type: 'root', children: text}).length > max * formatted.length) return chunks.concat(formatted)
    const plain = split([[subtext(say('restAsWritten')), ...text]], Infinity).chunks
    return chunks.concat(plain.length * 2 <= formatted.length ? plain : formatted)
  }

  // The places of pictures give way before anything leaves the chat.
  const ordered = splitAfterPictures(blocks)
  for (const runs of ordered.length > 1 ? [ordered, [blocks]] : [ordered]) {
    const {chunks, rest} = split(runs, MAX_MESSAGES)
    if (rest.every(({type}) => type === 'attachment')) return [...chunks, {type: 'root', children: rest}]
  }

  const {chunks, rest} = split([blocks], MAX_MESSAGES - 1)
  const attached = rest.filter((node) => node.type === 'attachment')
  const whole = attached.find((node) => node.whole)
  const file = whole ?? attachment('rest-of-reply.md', `${unformatted({type: 'root', children: rest})}\n`)
  const note = subtext(say(whole ? 'wholeTooLong' : 'restTooLong'))
  return [...chunks, {type: 'root', children: [note, file, ...attached.filter((node) => node !== file)]}]
}

function splitRuns(runs: RootContent[][], chunker: Chunker, most: number): Split {
  let chunks: Root[] = []
  for (const [index, children] of runs.entries()) {
    const next = chunker({type: 'root', children}, most - chunks.length)
    chunks = chunks.concat(next.chunks)
    if (next.rest.length > 0) return {chunks, rest: next.rest.concat(runs.slice(index + 1).flat())}
  }
  return {chunks, rest: []}
}
