import type {en} from './tables/en.js'

export type Key = keyof typeof en

/** A sentence, or its form for each of the language's plural categories. */
export type Sentence = string | (Partial<Record<Intl.LDMLPluralRule, string>> & {other: string})

export type Table = Record<Key, Sentence>
