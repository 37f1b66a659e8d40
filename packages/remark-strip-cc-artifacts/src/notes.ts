import type {BlockContent, Paragraph, Root} from 'mdast'
import {attachment, excerpt, subtext} from 'mdast-chat'
import {joined, type Say} from 'mdast-chat/internal'

/** About four lines of small print on a phone. */
const SMALL_PRINT = 300

/** Follow the answer with what Claude wrote along the way: in small print if it is short, and else out of sight. */
export function addNotes(tree: Root, notes: string[], parse: (markdown: string) => Root, say: Say): undefined {
  const markdown = notes.join('\n\n')
  const blocks = parse(markdown).children as BlockContent[]
  const label = say('notesLabel')
  const data = {notice: true}

  if (markdown.length <= SMALL_PRINT && blocks.every((block): block is Paragraph => block.type === 'paragraph')) {
    const lines = joined(
      blocks.map(({children}) => children),
      '\n'
    )
    tree.children.push({...subtext(label, blocks.length > 1 ? '\n' : ' ', ...lines), data})
    return
  }
  const whole: BlockContent[] = [
    {...subtext(label), caption: true},
    {type: 'blockquote', children: blocks, data: {folded: true}}
  ]
  tree.children.push({...excerpt({of: 'notes', file: attachment('notes.md', `${markdown}\n`), whole}), data})
}
