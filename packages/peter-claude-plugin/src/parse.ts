import type {RootContent} from 'mdast'
import {paragraph, plainText} from 'mdast-chat'
import remarkChatSyntax from 'remark-chat-syntax'
import remarkGfm from 'remark-gfm'
import remarkParse from 'remark-parse'
import {unified} from 'unified'
import {VFile} from 'vfile'

const parser = unified().use(remarkParse).use(remarkGfm, {singleTilde: false}).use(remarkChatSyntax, {math: false})

/** A line without these has nothing to parse. Most have none, and parsing is most of the work. */
export const SYNTAX = /[*_`<[\]|\\&]|~~|:\/\/|^[#-]/
/** Claude Code shows tags as they are written, and so do we. Code spans and escapes are matched to be passed over. */
const TAG = /``.{0,500}?``|`[^`]*`|\\.|<br ?\/?>|<(?=!|\/?[a-z][a-z\d-]*[\s/>])/gis
/** Among other tags, and outside a table, a `<br>` is part of the HTML that the reply shows. */
const IS_MARKUP = /^(?!.*\|).*<\/[a-z]/is

/** The blocks of a leaf, or nothing if a parser that saw only these lines would drop or recast some of them. */
export function parse(text: string): RootContent[] | undefined {
  if (!SYNTAX.test(text)) return [{type: 'paragraph', children: [{type: 'text', value: text.trimEnd()}]}]
  if (text === '---') return [{type: 'thematicBreak'}]
  const isMarkup = IS_MARKUP.test(text)
  const isShown = (found: string): boolean => found === '<' || (isMarkup && found.startsWith('<'))
  const escaped = text.replace(TAG, (found) => (isShown(found) ? `\\${found}` : found))
  const file = new VFile(escaped)
  const {children} = parser.parse(file)
  // What the parser gives back as written, such as a table with a cell too many, would show our backslashes.
  const first = children[0] ? plainText(children[0]) : ''
  if (first.includes('\\<') && escaped.startsWith(first)) return [paragraph(text)]
  const isWhole = children.length > 0 && file.messages.length === 0 && !children.some(({type}) => type === 'code')
  return isWhole ? children : undefined
}
