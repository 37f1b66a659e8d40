// The bot's own messages are built as trees, so that a file's name or a reminder's text stays text.
import {clip} from 'chat-deliver'
import {translator} from 'chat-sentences'
import {type Inline, paragraph} from 'mdast-chat'
import {type Message, render} from 'remark-preset-peter'
import {type Key, type Language, sentences} from './sentences/index.js'

export type Block = Extract<Parameters<typeof render>[0], {type: 'root'; children: unknown}>['children'][number]
export type Words = ReturnType<typeof wordsIn>

export const code = (value: string): Inline => ({type: 'inlineCode', value})

export function wordsIn(language: Language) {
  const table = sentences[language]
  const library = translator(language)
  // The translator takes no key but its own, so one of those carries each of our sentences.
  const carrying = (key: Key) => translator({language, denied: table[key]})
  const say = (key: Key, values?: Record<string, string | number>): string => carrying(key)('denied', values)
  // The library's advice is for a terminal, which has other commands.
  const locale = {language, contextFull: table.contextFull}

  /** A sentence whose values may be nodes, or runs of them. */
  const sentence = (key: Key, values: Record<string, Inline | Inline[] | number> = {}): Inline[] =>
    carrying(key).parts<Exclude<Inline, string> | Inline[]>('denied', values).flat()

  /** The first few names as code, with a count of the rest. */
  function names(all: readonly string[], most = 5): Inline[] {
    const shown = all.slice(0, most).flatMap((name) => [library('comma'), code(clip(name, 80))])
    return [...shown.slice(1), all.length > most ? ` +${all.length - most}` : '']
  }

  const messages = async (...children: Block[]): Promise<Message[]> =>
    (await render({type: 'root', children}, {locale, conversational: false, richFences: false})).messages

  const line = (mark: string, key: Key, values?: Parameters<typeof sentence>[1]) =>
    messages(paragraph(`${mark} `, sentence(key, values)))

  return {language, library, say, locale, sentence, names, messages, line}
}
