import {type Say, speaker} from './speaker.js'
import type {Sentence, Table} from './table.js'
import {de} from './tables/de.js'
import {en} from './tables/en.js'
import {es} from './tables/es.js'
import {fr} from './tables/fr.js'
import {ja} from './tables/ja.js'
import {zh} from './tables/zh.js'

export {type Say, type Saying, speaker} from './speaker.js'
export type {Key} from './table.js'

/** A language tag, or your own sentences. Those that you leave out come from the table of `language`. */
export type Locale = string | (Partial<Table> & {language?: string})

export const tables: Readonly<Record<string, Table>> & {en: Table} = {en, de, es, fr, ja, zh}

const TAG = /^[a-z]{2,3}(?=$|[-_][a-z\d])/i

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

  return speaker(language, (key) => (own as Partial<Table>)[key] ?? (tables[language] ?? en)[key])
}
