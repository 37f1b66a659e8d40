import type {Say} from 'chat-sentences'
import type {BlockContent, PhrasingContent, Root, RootContent} from 'mdast'
import {attachment, excerpt, paragraph, subtext, text} from 'mdast-chat'
import {joined, MESSAGE_CHARS} from 'mdast-chat/internal'

/** About seven lines of small print on a phone, label included. */
const SMALL_PRINT = 300
/** As for an answer, only so much is parsed, and the rest is kept as written. */
const MOST_PARSED = 64 * 1024

/** Follow the answer with what Claude wrote along the way. What is over `maxChars`, one message, is left to a file. */
export function addNotes(
  tree: Root,
  notes: string[],
  parse: (markdown: string) => Root,
  say: Say,
  maxChars = MESSAGE_CHARS
): undefined {
  const label = say('notesLabel')
  const data = {notice: true}
  const blocksOf = (texts: string[]) => texts.flatMap((note) => parse(note).children as BlockContent[])
  const passage = (children: BlockContent[]): BlockContent[] => [
    {...subtext(label), caption: true, data},
    {type: 'blockquote', children, data: {...data, folded: true}}
  ]
  const markdown = notes.join('\n\n')
  let count = 0
  for (let length = 0; count < notes.length; count++) {
    length += (notes[count] as string).length + 2
    if (length > MOST_PARSED) break
  }
  const blocks = blocksOf(notes.slice(0, count))
  if (count < notes.length) blocks.push(paragraph(notes.slice(count).join('\n\n')))
  const lines = label.length + markdown.length < SMALL_PRINT ? blocks.flatMap(linesOf) : [undefined]

  if (lines.every((line) => line !== undefined)) {
    tree.children.push({...subtext(label, lines.length > 1 ? '\n' : ' ', ...joined(lines, '\n')), data})
  } else if (markdown.length <= maxChars) tree.children.push(...passage(blocks))
  else {
    const shown = shortest(notes, maxChars)
    const file = attachment('notes.md', `${markdown}\n`)
    const part = shown.length > 0 ? passage(blocksOf(shown)) : []
    tree.children.push({...excerpt({of: 'notes', file, whole: passage(blocks)}, part), data})
  }
}

/** Prose and a plain list as lines of small print. Any other block gives `undefined`. */
function linesOf(block: RootContent): (PhrasingContent[] | undefined)[] {
  if (block.type === 'paragraph') return [block.children]
  if (block.type !== 'list') return [undefined]
  return block.children.map(({children: [first, more], checked}, index) =>
    first?.type === 'paragraph' && !more && typeof checked !== 'boolean'
      ? [text(block.ordered ? `${(block.start ?? 1) + index}. ` : '• '), ...first.children]
      : undefined
  )
}

/** As many notes as fit, in their order, so that a long one cannot push a short fact out of the chat. */
function shortest(notes: string[], maxChars: number): string[] {
  const fitting = new Set<string>()
  let room = maxChars
  for (const note of notes.toSorted((a, b) => a.length - b.length)) {
    room -= note.length + 2
    if (room >= 0) fitting.add(note)
  }
  return notes.filter((note) => fitting.has(note))
}
