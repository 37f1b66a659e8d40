import type {Say} from 'chat-sentences'
import type {BlockContent} from 'mdast'
import {inlineCode, paragraph, subtext} from '../builders.js'
import type {Excerpt} from '../nodes.js'

/** What is shown, a note on where the rest is, and the file. */
export function excerptWithFile(node: Excerpt, say: Say): BlockContent[] {
  const file = node.children.at(-1)
  return file?.type === 'attachment' ? node.children.toSpliced(-1, 0, note(node, file.name, say)) : node.children
}

function note({of, shown = 0, total = 0}: Excerpt, name: string, say: Say): BlockContent {
  const file = inlineCode(name)
  switch (of) {
    case 'lines':
      if (shown > 0 && shown === total) return subtext(...say.parts('copyFromFile', {file}))
      return subtext(...say.parts(shown > 0 ? 'firstLines' : 'linesInFile', {shown, total, file}))
    case 'patch':
      return subtext(...say.parts('wholePatch', {file}))
    case 'trace':
      return subtext(...say.parts('traceCut', {file}))
    case 'rows':
    case 'values':
      return subtext(say(of === 'rows' ? 'firstRows' : 'firstValues', {shown, total, file: name}))
    case 'records':
      return subtext(say(shown < total ? 'firstRecords' : 'recordDetails', {shown, total}))
    case 'notes':
      return subtext(...say.parts('notesInFile', {file}))
    case 'output':
      return paragraph(say('rawAttached'))
    case 'reply':
      return subtext(say('replyAttached'))
  }
}
