import type {Root} from 'mdast'
import {plainText} from 'mdast-chat'
import {childrenOf, hasKeys, isEnglish, type Json, mapBlocks, mayBeEnglish} from 'mdast-chat/internal'
import type {Found} from './find.js'

/** What the author says around the JSON of a reply. */
export interface Prose {
  /** The JSON that stands in it, outside fences. */
  pieces: Json[]
  /** It is English, or there is none. */
  isReadable: boolean
  /** It, or the prompt, sets one thing against another. */
  compares: boolean
  /** It is about how values are written, which words do not show. */
  isAboutSyntax: boolean
  /** What it writes as one writes the name of a key. */
  names: Set<string>
}

const COMPARES =
  /\b(?:before|after|was|now|old|new|previous(?:ly)?|original|expected|actual|wrong|instead|vs|versus|whereas|(?:mis)?match(?:es)?|compar\w+|differ\w*|diff|chang\w+|became)\b|[→❌]/i
const SYNTAX =
  /\b(?:an? (?:string|boolean|integer|float|array|dict|dictionary)|(?:as|not) a number|strings|null|in quotes|(?:un)?quoted|escaped|stringified|double-encoded|camel ?case|snake.case|trailing comma)\b/i
/** A label of two words is taken to be in the language of the prompt, unless that names another. */
const NAMES_LANGUAGE = /\bin (?!English)[A-Z][a-z]+(?:an|ish|ese|ch)\b/
const CODE = /`([^`\n]{1,200})`/g
const NAMES = [
  CODE,
  /["“‘]([^"“”‘’\n]{1,80})["”’]|(?<!\w)'([^'\n]{1,80})'/g,
  // Spelt as no word is.
  /\b([a-zA-Z\d]{1,40}(?:[_.][a-zA-Z\d]{1,40}){1,8}|[a-z]{2,40}[A-Z]\w{0,40})\b/g,
  /\b([\w-]{1,80})\*{0,2} (?:key|field|property|flag|attribute|option|setting|parameter)s?\b/g,
  /\b(?:key|field|property|flag|attribute|option|setting|parameter) \*{0,2}([\w-]{1,80})/g,
  /\b(?:[Ss]et|[Cc]hange|[Ff]lip|[Rr]ename) \*{0,2}([\w-]{1,80})\*{0,2} (?:to|from)\b/g
]

export function readProse(tree: Root, source: string, prompt: string, inSource: Found[]): Prose {
  const found = inSource.filter(({json}) => hasKeys(json))
  const pieces: Json[] = []
  const texts: string[] = []
  let next = 0

  mapBlocks(tree.children, (node) => {
    if (node.type !== 'paragraph' && node.type !== 'heading' && node.type !== 'table') return
    const {start, end} = node.position ?? {}
    if (!source || start?.offset === undefined || end?.offset === undefined) {
      if (!source) texts.push(plainText(node))
      return
    }
    let from = start.offset
    let text = ''
    for (let one = found[next]; one && one.start < end.offset; one = found[++next]) {
      if (one.end <= from || source[one.start - 1] === '`') continue
      if (one.start >= from) pieces.push(one.json)
      text += source.slice(from, one.start)
      from = one.end
      if (one.end > end.offset) break
    }
    // The source of a screen is escaped.
    texts.push((text + source.slice(from, end.offset)).replaceAll('\\', ''))
    return undefined
  })

  const text = texts.join('\n')
  const names = NAMES.flatMap((pattern) => [...text.matchAll(pattern)].map(([, one, other]) => one ?? other ?? ''))
  // `serial.port` and `"port": 80` both name `port`.
  const parts = names.flatMap((name) => (/[.:=[]/.test(name) ? (name.match(/[\p{L}\p{N}_$@-]+/gu) ?? []) : []))
  const leadIns = texts.filter((one) => /[:：]\W{0,4}$/.test(one.slice(-8)))
  const isEnglishProse = isEnglish(text) || (mayBeEnglish(text) && isEnglish(prompt) && !NAMES_LANGUAGE.test(prompt))
  return {
    pieces,
    isReadable: !/\p{L}/u.test(text) || (isEnglishProse && leadIns.every(mayBeEnglish)),
    compares: COMPARES.test(text) || COMPARES.test(prompt),
    isAboutSyntax: SYNTAX.test(text),
    names: new Set([...names, ...parts].map((name) => name.replace(/^"|"$/g, '')))
  }
}

export function namesKey({names}: Prose, json: Json): boolean {
  const holds = (one: Json): boolean =>
    (one.type === 'object' && one.entries.some(([key]) => names.has(key))) || childrenOf(one).some(holds)
  return names.size > 0 && holds(json)
}
