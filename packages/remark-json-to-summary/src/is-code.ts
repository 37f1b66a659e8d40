import {childrenOf, type Json} from './parse.js'

const words = (list: string) => String.raw`\b(?:${list})\b`
const anyOf = (...patterns: string[]) => new RegExp(patterns.join('|'), 'i')

const ASKS_FOR_WORDS = anyOf(
  words('in (?:plain )?(?:words|english)|(?:no|not|without|instead of)(?: the| raw| as| in){0,2} json'),
  String.raw`\b(?:summari[sz]e|explain) (?:this|that|the) json\b(?! (?:as|in) json)`
)

const ASKS_FOR_CODE = anyOf(
  'json|--raw',
  words('raw (?:\\w+ )?(?:data|output|response|reply|results?|body|records?)|(?:it|them|that) raw|verbatim'),
  words('(?<!(?:claude|zip|post|postal|area|door|discount|promo|voucher|qr|booking|status|error|dress) )code'),
  words('snippets?|scripts?|config(?:uration)?s?|schemas?|payloads?|manifest|yaml|curl|jq|regex|request body')
)

const FILE = String.raw`\w\.json[c5]?\b|\.\w{2,20}rc\b`

const PRESENTS = anyOf(
  FILE,
  words('config(?:s|ure|urations?)?|examples?|samples?|schemas?|templates?|snippets?|manifest|payloads?|presets?'),
  words(
    '(?:this|the following|a new|your) (?:\\w+ )?file|(?:request|json) body|(?:this|the following) (?:format|shape)'
  ),
  words(
    '(?:add|paste|put|use|send|post|pass|save|copy|try) (?:this|these|the following|it)|looks? like|like (?:this|so)'
  ),
  words('(?:python|javascript|js|typescript) (?:dict(?:ionary)?|list|object|array)'),
  words('(?:should|would|will) (?:be|return|produce|print|give|get|see)|becomes|expects?|expected|such as'),
  String.raw`\be\.g\.|例|設定|配置|ファイル|文件|예시|예제|설정|파일|ejemplo|exemple|beispiel|παράδειγμα|пример`
)

const REFERS_BACK = anyOf(
  String.raw`^(?:then |now |just )?(?:save|paste|put|add|copy) (?:this|that|it)\b`,
  '^(?:this|that|the above) (?:config|file|schema|example|snippet|template|goes)',
  String.raw`^(?:to|in|into) [^\n]{0,60}(?:${FILE})`
)

/** Keys that mark a manifest, a schema or a tool's settings. */
const CONFIG_KEY =
  /^(?:\$schema|\$ref|\$defs|@context|(?:dev|peer)Dependencies|compilerOptions|manifest_version|mcpServers|openapi|swagger|apiVersion|input_schema|inputSchema|Statement)$/
const CONFIG_SECTION = /^(?:scripts|dependencies|hooks|permissions)$/

const HOLDS_CODE = /```|\{\s*"[^"\n]{1,80}"\s*:|\{\{/

/**
 * Make the test of whether JSON in a reply is code, which a reader copies, and not data, which a reader wants told.
 * `amidCode` says that the reply also holds source code; `before` and `after` are the text around the JSON.
 */
export function codeDetector(
  prompt: string,
  amidCode: boolean
): (json: Json, before: string, after: string) => boolean {
  if (ASKS_FOR_WORDS.test(prompt)) return () => false
  if (amidCode || ASKS_FOR_CODE.test(prompt) || HOLDS_CODE.test(prompt)) return () => true
  return (json, before, after) => PRESENTS.test(before) || REFERS_BACK.test(after) || isConfig(json) || hasBlanks(json)
}

function isConfig(json: Json): boolean {
  if (json.type !== 'object') return childrenOf(json).some(isConfig)
  const isSchema = json.entries.some(([key, value]) => key === 'type' && 'text' in value && value.text === 'object')
  return json.entries.some(([key, value]) => {
    if (CONFIG_KEY.test(key)) return true
    return value.type === 'object' && (CONFIG_SECTION.test(key) || (isSchema && key === 'properties'))
  })
}

function hasBlanks(json: Json): boolean {
  if (json.type !== 'string') return childrenOf(json).some(hasBlanks)
  return /^(?:<[\w -]+>|YOUR_\w+|your-[\w.-]+|\$\{\w+\}|\{\{[\w .]+\}\}|string)$/.test(json.text)
}
