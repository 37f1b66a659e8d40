import {Unfaithful} from './joins.js'

/** Runs of letters, each with the code point of its first letter in mathematical bold. */
const BOLD_RUNS: [string, number][] = [
  ['ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz', 0x1d400],
  ['ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡϴΣΤΥΦΧΨΩ∇αβγδεζηθικλμνξοπρςστυφχψω∂ϵϑϰϕϱϖ', 0x1d6a8],
  ['0123456789', 0x1d7ce]
]

/** A bold letter is another quantity than the plain one, and must stay so in a heading or a grid. */
export function toBold(letter: string): string {
  const run = BOLD_RUNS.find(([letters]) => letters.includes(letter))
  if (!run) throw new Unfaithful()
  return String.fromCodePoint(run[1] + run[0].indexOf(letter))
}

/** The typeface of each command. Text shows only whether it is bold. */
export const FACES = new Map(
  Object.entries({
    italic: 'mathit textit',
    upright: 'mathrm text textrm textnormal mbox',
    sans: 'mathsf textsf',
    mono: 'mathtt texttt',
    bold: 'mathbf textbf',
    boldItalic: 'boldsymbol bm'
  }).flatMap(([face, commands]) => commands.split(' ').map((command) => [command, face] as const))
)
