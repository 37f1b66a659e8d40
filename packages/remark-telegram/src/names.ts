// Telegram finds names in any text but code and links. It notifies `@name`, links `notes.md` as a site in Moldova,
// and makes `/tmp` a command that one tap sends to the bot.

/** Names have three characters or more. */
const USERNAME = /(?<!\w)@[a-z]\w{2,}(?:\/[\w-]+)?/gi
/** The extensions that are top-level domains too. Of `in`, `ai` and `app`, the site is the likelier meaning. */
const EXTENSIONS = 'md|py|sh|rs|tf|mk|pl|pm|ps|ml|mm|cc|so|cr|sv|zip|mov|pub|java|fish|properties'
const LETTER = String.raw`\w\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{M}~+@:/\-`
/** All that could be one path, address or email, if it has a dot. Scripts that put no spaces between words end it. */
const WORD = new RegExp(String.raw`(?<![.${LETTER}])[${LETTER}]*\.[.${LETTER}]*`, 'gu')
/** A dot inside a folder's name would make it a host, as in `example.com/install.sh`. */
const FOLDERS = String.raw`(?:\.{0,2}[^.@:/]*/)*`
const FILE = new RegExp(String.raw`^(?!www\.)${FOLDERS}[^@:/]+\.(?:${EXTENSIONS})(?::\d+(?:[:-]\d+)?)?(?=[.:]*$)`, 'i')
const DOT = new RegExp(String.raw`(?<=[\p{L}\p{N}_]|^)\.(?=(?:${EXTENSIONS})(?![\w/-]|\.\w))`, 'giu')
const SIGN = new RegExp(String.raw`@(?<!\w@)|\.(?:${EXTENSIONS})(?!\w)`, 'i')
/** The slash of a command, as TDLib's `match_bot_commands` finds one. */
const SLASH = /\/(?<![\p{L}\p{N}_/<>]\/)(?=\w{1,64}(?![\p{L}\p{N}_/<>]))/gu
/** A command or a path that is a word of its own, unlike the unit in `£5 /month` or the divisor in `(a+b)/2`. */
const COMMAND = /(?<=^|(?<!\d)\s['"]?|[([“‘：，、])(?:~|\.\.?)?\/[a-z]\w{0,63}(?![\p{L}\p{N}_/<>])(?:[-.:@/]\w+)*/giu
const LONGEST_PATH = 255
const WORD_JOINER = '\u2060'

const hasCommand = (text: string): boolean => text.includes('/') && text.search(SLASH) >= 0

export const mayHoldName = (text: string): boolean =>
  ((text.includes('.') || text.includes('@')) && SIGN.test(text)) || hasCommand(text)

/** Text in parts, of which every second one is a name. It looks no further than for `most` of each kind. */
export function splitAtNames(text: string, most = Infinity): string[] {
  if (!mayHoldName(text)) return [text]
  const within = (parts: string[], pattern: RegExp): string[] =>
    parts.flatMap((part, index) => (index % 2 ? part : splitAt(part, pattern, String, most)))
  const parts = text.includes('.') ? splitAt(text, WORD, fileIn, most) : [text]
  return within(hasCommand(text) ? within(parts, COMMAND) : parts, USERNAME)
}

function fileIn(word: string): string | undefined {
  return word.length <= LONGEST_PATH ? FILE.exec(word)?.[0] : undefined
}

function splitAt(text: string, pattern: RegExp, nameIn: (found: string) => string | undefined, most: number): string[] {
  const parts: string[] = []
  let at = 0
  for (const {0: found, index} of text.matchAll(pattern)) {
    const name = nameIn(found)
    if (!name) continue
    parts.push(text.slice(at, index), name)
    at = index + name.length
    if (parts.length >= 2 * most) break
  }
  return [...parts, text.slice(at)]
}

/** A few lines, up to and including a space. */
const PIECE = /.{1,200}\S*\s?/gs
const MOST_KNOWN = 100
const known = new Map<string, string>()

/** Break each name with an invisible character, and so any part of one whose rest may be in another style. */
export function breakNames(text: string): string {
  const pieces = text.match(PIECE) ?? []
  if (pieces.length < 2) return breakIn(text)
  // The chunker measures several starts of one long text.
  if (known.size > MOST_KNOWN) known.clear()
  for (const piece of pieces) if (!known.has(piece)) known.set(piece, breakIn(piece))
  return pieces.map((piece) => known.get(piece)).join('')
}

function breakIn(text: string): string {
  const broken = text.replace(WORD, (word, at: number) => {
    const isAddress = /[@/]|^www\./i.test(word) && !fileIn(word)
    const isExtension = word.startsWith('.') && /\P{L}/u.test(text[at - 1] ?? '')
    return isAddress || isExtension ? word : word.replace(DOT, `.${WORD_JOINER}`)
  })
  return broken.replace(/(?<!\w)@(?=[a-z]\w{2}|(?:[a-z]\w?)?$)/gi, `@${WORD_JOINER}`).replace(SLASH, `/${WORD_JOINER}`)
}
