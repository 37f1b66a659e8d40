import type {Say} from 'chat-sentences'
import type {BlockContent} from 'mdast'
import {inlineCode, paragraph, subtext} from '../builders.js'
import type {Excerpt} from '../nodes.js'

/** What is shown, a note on where the rest is, and the file. */
export function excerptWithFile(node: Excerpt, say: Say): BlockContent[] {
  return [...node.children, note(node, say), node.file]
}

function note({of, file: {name}, shown = 0, total = 0}: Excerpt, say: Say): BlockContent {
  const file = inlineCode(name)
  switch (of) {
    case 'lines':
      return subtext(...say.parts(shown > 0 ? 'firstLines' : 'linesInFile', {shown, total, file}))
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
