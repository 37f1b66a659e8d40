import {remark} from 'remark'
import remarkChatSyntax from 'remark-chat-syntax'
import remarkGfm from 'remark-gfm'
import {VFile} from 'vfile'

export function parse(source, options) {
  const file = new VFile(source)
  return {tree: remark().use(remarkGfm).use(remarkChatSyntax, options).parse(file), file}
}

/** A tree on one line, such as `a strong{b} ¶ code(js){c}`. */
export const shape = (source, options) => show(parse(source, options).tree)

const SEPARATORS = {root: ' ¶ ', blockquote: ' ¶ ', list: ' ¶ ', listItem: ' ¶ ', table: ' / ', tableRow: '|'}
const BARE = ['root', 'paragraph', 'text', 'tableRow', 'tableCell', 'math', 'inlineMath']

export function show(node) {
  if (node.type === 'break') return '⏎'
  if (node.type === 'timestamp') return `timestamp(${[node.unix, node.style].filter(Boolean)})`
  if (node.type === 'mention')
    return `${node.kind}(${[node.name, node.id, node.animated && 'animated'].filter(Boolean)})`
  const content = node.children?.map(show).join(SEPARATORS[node.type] ?? '') ?? node.value ?? node.alt ?? ''
  const detail = node.url ?? node.lang ?? node.start
  return BARE.includes(node.type) ? content : `${node.type}${detail ? `(${detail})` : ''}{${content}}`
}
