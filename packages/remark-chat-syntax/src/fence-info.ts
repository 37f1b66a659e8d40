import type {BlockContent, Code} from 'mdast'
import {paragraph} from 'mdast-chat'

const INFO = /[`~]+(.*)/y
const LANGUAGE = /^[A-Za-z][\w+#.:/-]{0,80}(?:\s+|$)/
const ATTRIBUTES =
  /^(?:$|\{[\w\s,.=-]*\}$|(?:title|file(?:name)?|name|hl_lines|linenums|showLineNumbers)\b|[\w./-]{0,100}\w\.[a-z]{1,5}$)/
const COMMAND = /^(?:node|npx|cat|vim|nano|open|cd|rm|source|touch) /
const FILE_NAME = /(?:^|[\s:="'])([\w./-]*\w\.[a-z]{1,5})(?![\w.])/

/** No chat shows an info string. A file's name in one becomes a label, and code in one joins the block. */
export function showInfo(node: Code, source: string): BlockContent[] {
  if (!node.lang) return [node]
  INFO.lastIndex = node.position?.start.offset ?? 0
  const info = INFO.exec(source)?.[1]?.trim() ?? ''
  const language = LANGUAGE.exec(info)?.[0] ?? ''
  const rest = info.slice(language.length)

  if (language && !COMMAND.test(info) && ATTRIBUTES.test(rest) && (node.value || !rest)) {
    const name = FILE_NAME.exec(info.slice(0, 200))?.[1]
    return name ? [paragraph({type: 'inlineCode', value: name}, ':'), node] : [node]
  }
  // In "is not ready" the first word is no language.
  const named = /^(?:bash|sh|json|js|ts|python|py|sql|yaml|html|css|chart|\w+script) /i.test(language)
  const value = [named ? rest : info, node.value].filter(Boolean).join('\n')
  return [{...node, lang: named ? language.trim() : null, meta: null, value}]
}
