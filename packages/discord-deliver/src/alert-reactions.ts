interface Shown {
  content?: string
  embeds?: readonly {title?: string | null; description?: string | null}[]
}

const opening = /^(?:<@\d+>\s)?🔔 \*\*/
// biome-ignore lint/complexity/useRegexLiterals: the compiler's target does not know the `v` flag, though Node 20 does.
const emoji = new RegExp('\\p{RGI_Emoji}', 'gv')
const maxReactions = 20

/** The emoji that answer an alert: those on its "React …" line, or else ✅ and ❌. Other replies have none. */
export function alertReactions(messages: readonly Shown[]): string[] {
  const [first] = messages
  if (!opening.test(first?.content ?? '') && !first?.embeds?.[0]?.title?.startsWith('🔔')) return []
  const offered = messages
    .flatMap(({content, embeds = []}) => [content, ...embeds.map(({description}) => description)])
    .flatMap((text) => text?.split('\n') ?? [])
    .findLast((line) => line.startsWith('React '))
    ?.match(emoji)
  return offered ? [...new Set(offered)].slice(0, maxReactions) : ['✅', '❌']
}
