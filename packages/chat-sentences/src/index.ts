import type {Key, Sentence, Table} from './table.js'
import {de} from './tables/de.js'
import {en} from './tables/en.js'
import {es} from './tables/es.js'
import {fr} from './tables/fr.js'
import {ja} from './tables/ja.js'
import {zh} from './tables/zh.js'

export type {Key} from './table.js'

/** A language tag, or your own sentences. Those that you leave out come from the table of `language`. */
export type Locale = string | (Partial<Table> & {language?: string})

type Values<Other = never> = Record<string, string | number | undefined | Other>

/** A sentence that is chosen before the language is known. A list of them is joined by commas. */
export interface Saying {
  key: Key
  values?: Values<Saying | Saying[]>
}

export interface Say {
  (key: Key, values?: Saying['values']): string
  /** The sentence as strings, with the values that are objects, such as nodes, between them. */
  parts<Part extends object>(key: Key, values: Values<Part>): (string | Part)[]
  /** The tag to format dates with. */
  language: string
}

export const tables: Readonly<Record<string, Table>> & {en: Table} = {en, de, es, fr, ja, zh}

const TAG = /^[a-z]{2,3}(?=$|[-_][a-z\d])/i
const SLOT = /\{(\w+)(,number)?\}/

const byLanguage = new Map<string, Say>()

/** The function that writes sentences in a locale. A language that has no table gets English. */
export function translator(locale: Locale = 'en'): Say {
  if (typeof locale !== 'string') return newTranslator(locale)
  const say = byLanguage.get(locale) ?? newTranslator(locale)
  if (!byLanguage.has(say.language)) byLanguage.set(say.language, say)
  return byLanguage.get(say.language) as Say
}

function newTranslator(locale: Locale): Say {
  const {language: tag = 'en', ...own} = typeof locale === 'string' ? {language: locale} : locale
  const asked = TAG.exec(tag)?.[0].toLowerCase()
  if (!asked) throw new TypeError(`The locale must be a language tag, such as de or ja-JP, not ${JSON.stringify(tag)}.`)
  for (const [key, sentence] of Object.entries<Sentence | undefined>(own)) {
    if (!Object.hasOwn(en, key))
      throw new TypeError(`The locale has a sentence "${key}", which is not in chat-sentences.`)
    if (
      sentence !== undefined &&
      typeof (sentence === Object(sentence) ? Object(sentence).other : sentence) !== 'string'
    )
      throw new TypeError(`The locale's "${key}" must be a string, or plural forms that include "other".`)
  }
  const language = typeof locale === 'string' && !tables[asked] ? 'en' : asked

  const sentenceOf = (key: Key): Sentence => (own as Partial<Table>)[key] ?? (tables[language] ?? en)[key]
  let plurals: Intl.PluralRules | undefined
  function plural(count: number): Intl.LDMLPluralRule {
    plurals ??= new Intl.PluralRules(language)
    return plurals.select(count)
  }

  function parts<Part extends object>(key: Key, values: Values<Part> = {}): (string | Part)[] {
    const sentence = sentenceOf(key)
    const form = typeof sentence === 'string' ? sentence : (sentence[plural(Number(values.count))] ?? sentence.other)
    const [first = '', ...slots] = form.split(SLOT)
    const result: (string | Part)[] = [first]
    for (let at = 0; at < slots.length; at += 3) {
      const [name = '', isNumber, after = ''] = slots.slice(at, at + 3)
      const value = (Object.hasOwn(values, name) ? values[name] : '') ?? ''
      if (typeof value === 'object') result.push(value, after)
      else result.push(`${result.pop()}${isNumber ? value.toLocaleString(language) : value}${after}`)
    }
    return result
  }

  const tell = (part: string | Saying | Saying[]): string => {
    if (typeof part === 'string') return part
    return Array.isArray(part) ? part.map(tell).join(say('comma')) : say(part.key, part.values)
  }
  function say(key: Key, values?: Saying['values']): string {
    const sentence = sentenceOf(key)
    return typeof sentence === 'string' && !sentence.includes('{') ? sentence : parts(key, values).map(tell).join('')
  }
  return Object.assign(say, {parts, language})
}
