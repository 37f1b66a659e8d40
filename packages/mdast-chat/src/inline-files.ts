import type {Code, Parent, Root, RootContent} from 'mdast'
import {paragraph, subtext} from './builders.js'
import type {Attachment} from './nodes.js'
import {plainText} from './plain-text.js'
import {unparsedRest} from './unparsed-rest.js'

declare module 'mdast' {
  interface CodeData {
    /** It was a file, so a chat that can should show it collapsed. */
    folded?: boolean
  }
}

const CONTAINERS = new Set(['blockquote', 'list', 'listItem', 'footnoteDefinition', 'embed', 'embedField'])

/**
 * A new tree with each attachment's text in its place, for a chat whose messages carry no files.
 * `source` is the text that the tree was parsed from.
 */
export function inlineFiles(tree: Root, source: string): Root {
  const blocks: RootContent[] = []
  for (const node of tree.children) {
    if (node.type === 'attachment' && node.whole) continueAsText(blocks, node.value, source)
    else add(blocks, node)
  }
  return {...tree, children: blocks}
}

function add(blocks: RootContent[], node: RootContent): void {
  if (node.type === 'attachment') addFile(blocks, node)
  else if (CONTAINERS.has(node.type)) {
    const children: RootContent[] = []
    for (const child of (node as Parent).children) add(children, child)
    blocks.push({...node, children} as RootContent)
  } else blocks.push(node)
}

/** A plugin leaves the start of a file and a note that names it. The whole text takes the place of both. */
function addFile(blocks: RootContent[], {name, value}: Attachment): void {
  const note = blocks.at(-1)
  const ending = note?.type === 'subtext' && !note.position ? note.children.at(-1) : undefined
  const wasFolded = ending?.type === 'inlineCode' && ending.value === name
  if (wasFolded) blocks.pop()

  const whole: Code = {type: 'code', value: value.trimEnd(), data: {folded: true}}
  const last = blocks.at(-1)
  if (last?.type === 'code' && !last.data?.folded && whole.value.startsWith(last.value.trimEnd())) {
    blocks[blocks.length - 1] = {...whole, lang: last.lang}
    return
  }
  // Code that had no name was given one only to be a file.
  const [, lang] = (wasFolded && /^code(?:-\d+)?\.(\w+)$/.exec(name)) || []
  if (lang) whole.lang = lang
  else if (last && isNote(last)) blocks[blocks.length - 1] = paragraph(plainText(last).replace(/attached\.$/, 'below.'))
  else blocks.push(paragraph({type: 'inlineCode', value: name}, ':'))
  blocks.push(whole)
}

/** A plain sentence that says that something is attached, from a plugin and not from the author. */
function isNote(node: RootContent): boolean {
  if ((node.type !== 'paragraph' && node.type !== 'subtext') || node.position) return false
  return node.children.every(({type}) => type === 'text') && plainText(node).endsWith(' attached.')
}

/** Follow the blocks with the part of the whole answer that they lack or, if that is unclear, show it in their place. */
function continueAsText(blocks: RootContent[], whole: string, source: string): void {
  const note = blocks.at(-1)
  const wasParsed = note !== undefined && isNote(note)
  const rest = wasParsed ? unparsedRest(whole, source) : undefined
  if (rest) {
    blocks.splice(
      -1,
      1,
      {...subtext('Too long to format: the rest is shown as written.'), caption: true},
      paragraph(rest)
    )
    return
  }
  const notices = blocks.filter((node) => node.type === 'paragraph' && node.data?.notice)
  blocks.splice(0, blocks.length, ...notices, paragraph(whole))
}
