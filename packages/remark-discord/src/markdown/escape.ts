// Discord's styles run across lines and paragraphs, so whether a character needs a backslash depends on the
// whole message. Literal characters are marked as they are written, and settled once the message is known.

const MARK = '\0'
const RISKY = /[\\*_~|`[<]|\((?<=\]\()|:(?=\/\/)(?<=https?:)/g

// Mentions, emoji, timestamps, commands, pages, and links of any scheme.
const TAG = /<(?:(?:[#@][!&]?)?\d{0,32}>|a?:\w{1,64}:\d|t:-?\d|\/[^:<>\n]{1,100}:\d|id:\w)/y
const AUTOLINK = /<[^: >]{1,200}:\//y

// Headings, subtext, bullets, quotes and numbers. Discord also reads them at the start of a styled span.
const BLOCK_START = /^( *)(?:(?=(?:#{1,3}|-#|-|>|>>>) )|\0(?=\* )|(\d+)(?=\. ))/

const CLOSED = /\[[^[\]]*\](?!\()[^[\]]*\[/y

interface Context {
  text: string
  isLiteral: (index: number) => boolean
  /** Whether `needle` occurs after `index`. */
  later: (needle: string, index: number) => boolean
  firstBracket: number
  /** Where the last `](` that will not be escaped is. */
  lastTarget: number
  /** The last of what has been settled so far. */
  written: () => string
}

type Rule = (index: number, context: Context) => boolean

const touchesMarkup = (index: number, {text, isLiteral}: Context): boolean =>
  [index - 1, index + 1].some((at) => text[at] === text[index] && !isLiteral(at))

/** `~~` and `||` ignore backslashes when they look for their closer, so both halves of a pair are escaped. */
const doubled: Rule = (index, {text, later}) => {
  const character = text.charAt(index)
  return (text[index - 1] === character || text[index + 1] === character) && later(character + character, index)
}

const RULES: Record<string, Rule> = {
  // It vanishes before anything but an ASCII letter, a digit or white space.
  '\\': (index, {text}) => /[^\dA-Za-z\s]/.test(text.charAt(index + 1)),
  // It opens italics before any non-space, even inside a word. After an escape and a space, it starts a list.
  '*': (index, context) => {
    const {text, later} = context
    if (touchesMarkup(index, context)) return true
    if (/\S/.test(text.charAt(index + 1))) return later('*', index + 1)
    return text[index + 1] === ' ' && /(?:\\\S|@everyone|@here) +$/.test(context.written())
  },
  '~': doubled,
  '|': doubled,
  // It pairs with any later one, and lengthens a closer that it touches.
  '`': (index, context) => context.later('`', index) || touchesMarkup(index, context),
  // Unless it is plainly closed, it can become the start of a later link's label.
  '[': (index, {text, lastTarget}) => {
    CLOSED.lastIndex = index
    return lastTarget > index && !CLOSED.test(text)
  },
  // It turns the brackets before it into a link.
  '(': (index, {firstBracket}) => firstBracket >= 0 && firstBracket < index,
  '<': (index, {text, later}) => {
    if (!later('>', index)) return false
    TAG.lastIndex = index
    AUTOLINK.lastIndex = index
    return TAG.test(text) || (later(':/', index) && AUTOLINK.test(text))
  },
  // Something that is not an address, such as `http://host:PORT`, would still swallow the markup after it.
  ':': (index, {text}) => /^[^\s<]*[\\*_~|`[]/.test(text.slice(index, index + 200))
}

/** Mark text as literal. */
export function literal(text: string): string {
  return /[\\*_~|`[<]|\]\(|:\/\//.test(text) ? text.replace(RISKY, `${MARK}$&`) : text
}

/** Escape one character of marked text wherever it occurs. */
export function alwaysEscape(marked: string, character: string): string {
  return marked.replaceAll(MARK + character, `\\${character}`)
}

/** Keep marked text from being read as the start of a block. */
export function guardStart(marked: string): string {
  return startsBlock(marked) ? marked.replace(BLOCK_START, '$1$2\\') : marked
}

export function startsBlock(marked: string): boolean {
  return BLOCK_START.test(marked)
}

export const isMarked = (text: string): boolean => text.includes(MARK)

/** Marked text with no backslashes added, for a file. */
export function unmark(marked: string): string {
  return marked.replaceAll(MARK, '')
}

/** Put a backslash before each marked character that Discord would misread. */
export function settle(marked: string): string {
  if (!isMarked(marked)) return marked
  const parts = marked.split(MARK)
  const text = parts.join('')
  const literals = new Set<number>()
  let offset = 0
  for (const part of parts.slice(0, -1)) {
    offset += part.length
    literals.add(offset)
  }

  const result = [parts[0] as string]
  const last = new Map<string, number>()
  const context: Context = {
    text,
    isLiteral: (index) => literals.has(index),
    firstBracket: text.indexOf('['),
    lastTarget: lastTarget(text, literals),
    written: () => result.slice(-2).join('').slice(-40),
    later(needle, index) {
      if (!last.has(needle)) last.set(needle, lastIndexOf(text, needle))
      return (last.get(needle) as number) > index
    }
  }
  const underscores = riskyUnderscores(context)

  let number = 1
  for (const index of literals) {
    if (underscores.has(index) || RULES[text.charAt(index)]?.(index, context)) result.push('\\')
    result.push(parts[number++] as string)
  }
  return result.join('')
}

/** V8 searches forwards many times faster than backwards. */
const lastIndexOf = (text: string, needle: string): number => (text.includes(needle) ? text.lastIndexOf(needle) : -1)

function lastTarget(text: string, literals: Set<number>): number {
  let index = lastIndexOf(text, '](')
  while (index >= 0 && literals.has(index + 1)) index = index > 0 ? text.lastIndexOf('](', index - 1) : -1
  return index
}

/** `_` opens italics anywhere, if the next lone `_` ends a word. `__` opens an underline if another follows. */
function riskyUnderscores(context: Context): Set<number> {
  const {text, isLiteral, later} = context
  const risky = new Set<number>()
  const isLone = (at: number): boolean => text[at - 1] !== '_' && text[at + 1] !== '_'
  /** The underscores ahead that could close italics, the farthest first. */
  let closers: number[] = []

  for (let index = lastIndexOf(text, '_'); index >= 0; index = index > 0 ? text.lastIndexOf('_', index - 1) : -1) {
    // Escaping the one closer, and not a `_` inside a word, spares every snake_case name before it.
    const only = closers.length === 1 ? closers[0] : undefined
    if (
      only !== undefined &&
      isLone(only) &&
      isLiteral(only) &&
      /^[^\W_]_[^\W_]$/.test(text.slice(index - 1, index + 2))
    ) {
      risky.add(only)
      closers = []
    }
    const doubledAhead = text[index + 1] === '_' && !risky.has(index + 1)
    const opens = (closers[0] ?? -1) > index + 1 || (doubledAhead && later('__', index + 2))
    // A strikethrough does not close before `_`.
    const afterStrike = text[index - 1] === '~' && !isLiteral(index - 1)
    if (isLiteral(index) && (opens || afterStrike || touchesMarkup(index, context))) risky.add(index)
    else if (!/\w/.test(text.charAt(index + 1)) || risky.has(index + 1)) closers.push(index)
    else if (!doubledAhead && !/[_\\]/.test(text.charAt(index - 1))) closers = []
  }
  return risky
}
