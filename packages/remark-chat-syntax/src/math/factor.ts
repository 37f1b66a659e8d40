/** What `\quad` leaves between two formulas. A plain space would make a product of them. */
export const GAP = '\u2003'

export const tidy = (text: string): string =>
  text
    .replace(/ +/g, ' ')
    .replace(/ ?\u2003[ \u2003]*/g, GAP)
    .replace(/(?<=[,;:⇒⇔→])\u2003|\u2003(?=[⇒⇔→])/g, ' ')
    .replace(/([([⟨]) | ([)\]⟩,;])/g, '$1$2')
    .trim()

const BRACKETED = /\([^()[\]]*\)|\[[^()[\]]*\]|⟨[^⟨⟩]*⟩|⌊[^⌊⌋]*⌋|⌈[^⌈⌉]*⌉/g

/** Text as one factor: in brackets, unless it matches `pattern`, in which `\0` stands for a bracketed part. */
export function factor(text: string, pattern: RegExp): string {
  let flat = text
  for (let depth = 0; depth < 4; depth++) flat = flat.replace(BRACKETED, '\0')
  // A bar may open or close, so only a pair with no other in it is known.
  flat = flat.replace(/(?<![|‖])([|‖])[^|‖\s](?:[^|‖]*[^|‖\s+−-])?\1/g, '\0')
  return pattern.test(flat) ? text : `(${text})`
}

const NUMBER = String.raw`\d+(?:[.,]\d+)*`
const LETTER = String.raw`[\p{Lu}\p{Ll}\p{Lo}∞]\p{M}*`
const SCRIPT = String.raw`(?:[²³¹\u2070-\u209c\p{Lm}′'°!]|[\^_]\0)`
const NAMED_INDEX = String.raw`_[\p{L}\p{N}]+`
const whole = (source: string): RegExp => new RegExp(`^(?:${source})$`, 'u')

/** A last differential, as in `q dq`. After a word it may be a function's argument. */
const TIMES_DIFFERENTIAL = `(?<![a-z]{2}) d${LETTER}`
/** Factors side by side, with no sign between them. */
export const PRODUCT = whole(
  String.raw`[$£€]?(?:[\d√∛∜∂∇\0_%]|(?<=\d)[.,](?=\d)|${LETTER}|${SCRIPT})+(?:${TIMES_DIFFERENTIAL})?`
)
/** A number, a letter or a bracket, with its scripts. `Δt` and `∂x` are each one quantity. */
export const ONE_THING = whole(String.raw`[√∛∜]?(?:[$£€]?${NUMBER}|\0|[∂Δ]?${LETTER})${SCRIPT}*(?:${NAMED_INDEX})?`)
/** What a root's sign covers without a bar over it. */
export const RADICAND = whole(String.raw`\d+(?:\.\d+)?|\0|${LETTER}`)
/** What a script may follow, and be read as the script of it all. */
export const BASE = whole(String.raw`|${NUMBER}|\0|\P{N}\p{M}*`)
export const DIFFERENTIAL = whole(`d${LETTER}${SCRIPT}*`)
