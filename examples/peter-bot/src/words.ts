// The bot's own messages are built as trees, so that a file's name or a reminder's text stays text.
import {clip} from 'chat-deliver'
import {speaker, tables} from 'chat-sentences'
import {abridge} from 'claude-code-output'
import {createMask, type Secrets} from 'mask-secrets'
import {type Inline, paragraph} from 'mdast-chat'
import {type Message, render} from 'remark-preset-peter'
import {type Key, type Language, sentences} from './sentences/index.js'

export type Block = Extract<Parameters<typeof render>[0], {type: 'root'; children: unknown}>['children'][number]
export type Words = ReturnType<typeof wordsIn>

export const code = (value: string): Inline => ({type: 'inlineCode', value})

export function wordsIn(language: Language, secrets: Secrets = true) {
  const table = sentences[language]
  const all = {...(tables[language] ?? tables.en), ...table}
  const say = speaker<Key>(language, (key) => all[key])
  // The library's advice is for a terminal, which has other commands.
  const locale = {language, contextFull: table.contextFull}
  /** For whatever renders, delivers or asks. */
  const options = {locale, secrets}
  const mask = createMask(secrets)

  /** The start of someone's text. It is masked first, since half of a key would not be known for one. */
  const excerpt = (text: string, length: number): string => clip(mask.prose(text), length)

  /** A sentence whose values may be nodes, or runs of them. */
  const sentence = (key: Key, values: Record<string, Inline | Inline[] | number> = {}): Inline[] =>
    say.parts<Exclude<Inline, string> | Inline[]>(key, values).flat()

  /** The first few names as code, with a count of the rest. */
  function names(all: readonly string[], most = 5): Inline[] {
    const shown = all
      .slice(0, most)
      .flatMap((name) => [say('comma'), code(abridge(mask.machinery(name).trim().replace(/\s+/g, ' '), 80))])
    return [...shown.slice(1), all.length > most ? ` +${all.length - most}` : '']
  }

  const messages = async (...children: Block[]): Promise<Message[]> =>
    (await render({type: 'root', children}, {...options, conversational: false, richFences: false})).messages

  const line = (mark: string, key: Key, values?: Parameters<typeof sentence>[1]) =>
    messages(paragraph(`${mark} `, sentence(key, values)))

  return {language, say, options, mask, excerpt, sentence, names, messages, line}
}
