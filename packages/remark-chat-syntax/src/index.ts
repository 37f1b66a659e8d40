import type {Root} from 'mdast'
import {
  attachment,
  paragraph,
  plainText,
  recordRemoval,
  registerFallbacks,
  resolveReferences,
  subtext
} from 'mdast-chat'
import remarkCjkFriendly from 'remark-cjk-friendly/parseOnly'
import type {Processor} from 'unified'
import {finishBlocks} from './blocks.js'
import {useChatExtensions} from './extensions.js'
import {restorePositions} from './positions.js'
import {prepare} from './source/index.js'
import {parseInWindows} from './windows.js'

export interface Options {
  /** Read LaTeX between `$`, `$$`, `\(` or `\[` (default: `true`). */
  math?: boolean
}

/** Parse markdown as models and chats write it. Use it after `remark-parse`. */
export default function remarkChatSyntax(this: Processor, {math = true}: Options = {}): undefined {
  const {parser} = this
  if (!parser) throw new Error('remark-chat-syntax needs a parser: call `.use(remarkParse)` before it.')
  remarkCjkFriendly.call(this)
  registerFallbacks(this)
  const withSource = useChatExtensions(this, math)

  this.parser = (document, file): Root => {
    const answer = document.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n')
    const {text, skeleton, lifted, comments, complete} = prepare(answer, math)
    for (const comment of comments) recordRemoval(file, 'strip_html_comment', comment)

    const parse = (window: string): Root => withSource(window, () => parser(window, file) as Root)
    const parsed = parseInWindows(skeleton, (line) => lifted.has(line), parse)
    parsed.children = finishBlocks(parsed.children, {source: skeleton, lifted, math})
    restorePositions(parsed, lifted)
    file.value = text

    const tree = resolveReferences(parsed)
    // A reply such as `-` or `***` is all syntax, and is still the answer.
    if (skeleton.length < 20 && text.trim() && !plainText(tree).trim() && !text.includes(']('))
      tree.children = [paragraph(text.trim())]
    if (!complete) {
      tree.children.push(subtext('Too long to show in full: the whole reply is attached.'), {
        ...attachment('reply.md', answer),
        whole: true
      })
    }
    return tree
  }
}
