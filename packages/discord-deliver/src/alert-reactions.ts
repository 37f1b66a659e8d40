import {type Locale, tables, translator} from 'chat-sentences'

interface Shown {
  /** A list, if the message was built by `alert`. One that discord.js read back has an object of its own here. */
  reactions?: unknown
  content?: string
  embeds?: readonly {title?: string | null; description?: string | null}[]
}

const opening = /^(?:<@\d+>\s)?🔔 \*\*/
// biome-ignore lint/complexity/useRegexLiterals: the compiler's target does not know the `v` flag, though Node 20 does.
const emoji = new RegExp('\\p{RGI_Emoji}', 'gv')
const maxReactions = 20

/** The emoji that answer an alert: those that it was built with, those on its line of choices, or else ✅ and ❌. */
export function alertReactions(messages: readonly Shown[], locale?: Locale): string[] {
  const given = messages.map(({reactions}) => reactions).find(Array.isArray)
  if (given) return given.slice(0, maxReactions)
  const [first] = messages
  if (!opening.test(first?.content ?? '') && !first?.embeds?.[0]?.title?.startsWith('🔔')) return []
  // An alert that a model wrote, or that was read back from Discord, has only its text to go by.
  const starts = [...Object.keys(tables), locale]
    .map((each) => translator(each))
    .flatMap(({parts}) =>
      (['react', 'reactOrReply'] as const).flatMap((key) => parts(key, {choices: {}, reply: {}})[0] || [])
    )
  const offered = messages
    .flatMap(({content, embeds = []}) => [content, ...embeds.map(({description}) => description)])
    .flatMap((text) => text?.split('\n') ?? [])
    .findLast((line) => starts.some((start) => line.startsWith(String(start))))
    ?.match(emoji)
  return offered ? [...new Set(offered)].slice(0, maxReactions) : ['✅', '❌']
}
