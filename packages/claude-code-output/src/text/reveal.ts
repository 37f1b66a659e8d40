// biome-ignore-all lint/complexity/useRegexLiterals: the compiler's target does not know the `v` flag, though Node 20 does.

/**
 * Controls, marks that change direction, other spaces and line ends, and all else that draws nothing. So does a blank
 * that ends a line, where it can keep a backslash from joining two commands into one.
 */
const hidden = String.raw`[[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]--[ \t\n]]|[ \t](?=\n|$)`
/** A whole emoji keeps its joiners and its selector. A flag's tags spell only a listed region. */
const inCode = new RegExp(
  String.raw`(?=\p{Emoji}[\uFE0F\u200D\u{E0067}\p{Emoji_Modifier}])\p{RGI_Emoji}|(${hidden})`,
  'gv'
)
/** Some languages need joiners and special spaces to be read. */
const inProse = new RegExp(String.raw`([[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]--[\t\n\r]])`, 'gv')

const name = (whole: string, character?: string): string =>
  character ? `⟨U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}⟩` : whole

/** `text` with each character that could hide or reorder part of it written as its code point. */
export const reveal = (text: string): string => text.replace(inCode, name)

export const revealInProse = (text: string): string => text.replace(inProse, name)
