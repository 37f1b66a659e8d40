import type {Wishes} from '../prompt/wishes.js'
import {childrenOf, type Json} from './parse.js'

const words = (list: string) => String.raw`\b(?:${list})\b`
const anyOf = (...patterns: string[]) => new RegExp(patterns.join('|'), 'i')

const FILE = String.raw`\w\.json[c5]?\b|\.\w{2,20}rc\b`

const PRESENTS = anyOf(
  FILE,
  words(
    'config(?:s|ure|urations?)?|examples?|samples?|schemas?|templates?|snippets?|manifest|payloads?|presets?|settings'
  ),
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

const EDIT =
  '(?:add|paste|put|use|send|post|pass|save|copy|try|set|change|replace|swap|update|edit|insert|append|drop|stick|pop|' +
  'enter|type|write|create|make|include|import|publish|submit|call|run|enable|disable|switch|merge|feed|supply)'
/** The line above tells the reader to do something with it. */
const INSTRUCTS = anyOf(
  String.raw`(?:^|[.!?,] )${EDIT}\b[^.!?\n]{0,120}\b(?:below|this|these|the following)\b`,
  String.raw`(?:^|[.!?,] |\b(?:then|now|just|and|please) )${EDIT}\b(?:[^.!?\n]|\.\w){0,160}:\s*$`,
  String.raw`\byou(?:['’]ll| will)? (?:need|want|should|must|can|could)\b[^.!?\n]{0,120}:\s*$`,
  String.raw`(?:^|[.!?] )to [a-z]+ [^.!?\n]{0,120}:\s*$`
)

const REFERS_BACK = anyOf(
  String.raw`^(?:then |now |just )?${EDIT} (?:this|that|it|the above)\b`,
  '^(?:this|that|the above) (?:config|file|schema|example|snippet|template|goes)',
  String.raw`^(?:to|in|into) [^\n]{0,60}(?:${FILE})`
)

/** Keys that mark a manifest, a schema or a tool's settings. */
const CONFIG_KEY =
  /^(?:\$schema|\$ref|\$defs|@context|(?:dev|peer)Dependencies|compilerOptions|manifest_version|mcpServers|openapi|swagger|apiVersion|input_schema|inputSchema|Statement)$/
const CONFIG_SECTION = /^(?:scripts|dependencies|hooks|permissions)$/

const NAMES_SAMPLE = /\b(?:example|sample|fixture|mock|schema|shaped?|looks? like)\b|\bconfig:?\s*$|\w\.json\b/i

export interface Setting {
  /** The text on each side. */
  before: string
  after?: string
  /** The reply also holds source code. */
  amidCode?: boolean
}

/**
 * Whether JSON in a reply is a sample, which a reader copies, and not data, which a reader wants told.
 * What has the shape of a known tool's output is data unless the prompt or its label says otherwise.
 */
export function isSample(json: Json | 'known shape', {before, after = '', amidCode}: Setting, wishes: Wishes): boolean {
  const isToCopy =
    json !== 'known shape' && (INSTRUCTS.test(before.trimEnd().split('\n').at(-1) ?? '') || REFERS_BACK.test(after))
  if (wishes.json === 'words') return isToCopy
  if (wishes.json === 'raw' || NAMES_SAMPLE.test(before.slice(-120))) return true
  if (json === 'known shape') return false
  if (amidCode || wishes.json === 'code') return true
  return isToCopy || PRESENTS.test(before) || isConfig(json) || hasBlanks(json)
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
