import type {BlockContent, Code} from 'mdast'
import {paragraph} from 'mdast-chat'

const INFO = /[`~]+(.*)/y
const LANGUAGE = /^[A-Za-z][\w+#.:/-]{0,80}(?:\s+|$)/
const ATTRIBUTES =
  /^(?:$|\{[\w\s,.=-]*\}$|(?:title|file(?:name)?|name|hl_lines|linenums|showLineNumbers)\b|[\w./-]{0,100}\w\.[a-z]{1,5}$)/
const COMMAND = /^(?:node|npx|cat|vim|nano|open|cd|rm|source|touch) /
const FILE_NAME = /(?:^|[\s:="'])([\w./-]*\w\.[a-z]{1,5})(?![\w.])/
const DRAWN = /^(?:bar|chart|flow|mermaid|spark|timeline|tree)$/i
const TITLE = /^(?:title=)?(["'])([^"]+)\1$/
/** A value, an arrow, a list of fields or a command's flag. */
const DATA = /[:：=|;>→]|,\S|^-|^\P{L}*$/u
/** These say on their first line what kind of picture they are. */
const FIRST_LINES: Record<string, RegExp> = {chart: /^(?:line|bar|pie)\b|[,\t]/i, mermaid: /^(?:[a-z%]|C4)/}

/** No chat shows an info string. A file's name or a drawing's title becomes a label, and code joins the block. */
export function showInfo(node: Code, source: string): BlockContent[] {
  if (!node.lang) return [node]
  INFO.lastIndex = node.position?.start.offset ?? 0
  const info = INFO.exec(source)?.[1]?.trim() ?? ''
  const language = LANGUAGE.exec(info)?.[0] ?? ''
  const rest = info.slice(language.length)

  const title = node.value && titleOf(language.trim().toLowerCase(), rest)
  if (title) return [paragraph({type: 'strong', children: [{type: 'text', value: title}]}), {...node, meta: null}]
  if (language && !COMMAND.test(info) && ATTRIBUTES.test(rest) && (node.value || !rest)) {
    const name = FILE_NAME.exec(info.slice(0, 200))?.[1]
    return name ? [paragraph({type: 'inlineCode', value: name}, ':'), node] : [node]
  }
  // In "is not ready" the first word is no language.
  const named = /^(?:bash|sh|json|js|ts|python|py|sql|yaml|html|css|chart|mermaid|\w+script) /i.test(language)
  const value = [named ? rest : info, node.value].filter(Boolean).join('\n')
  return [{...node, lang: named ? language.trim() : null, meta: null, value}]
}

function titleOf(language: string, rest: string): string | undefined {
  if (!DRAWN.test(language)) return
  const quoted = TITLE.exec(rest)?.[2]?.trim()
  return quoted ?? (DATA.test(rest) || ATTRIBUTES.test(rest) || FIRST_LINES[language]?.test(rest) ? undefined : rest)
}
