import {FUNCTIONS} from './symbols.js'

/** Turns bold on and off in the result: a boxed answer is shown in bold. */
export const BOLD = '\u0001'

export class Unfaithful extends Error {}

// LaTeX shows by height where a fraction, a root or a script ends. On one line that depends on what is beside it,
// which braces and fonts may hide. So each is marked, and is joined to its neighbours once they are text.
const KINDS = {fraction: '\u0002', root: '\u0003', script: '\u0004'}
const END = '\u0005'
/** The space before a word, which unlike a variable is not read into a denominator: "1/2 cup". */
export const WORD_SPACE = '\u0006'
export const MARKS = new RegExp(`[${BOLD}-${WORD_SPACE}]`, 'g')
const MARKED = new RegExp(`([${Object.values(KINDS).join('')}])([^${END}]*)${END}`)

export const loose = (kind: keyof typeof KINDS, text: string): string => KINDS[kind] + text + END

const RELATION = '=<>≤≥≠≈∼≃≅≡∝≪≫≲≳≜≔∈∉→⟶←↦⇒⇐⇔∴'
const SIGN = '+−±∓\\-'
const TIMES = '×·*'
const BREAK = String.raw`\n\u2003`
const BIG_OPERATOR = String.raw`(?:[∑∏∫]|lim)(?:[^\s()]|[\^_]\([^()]*\))* `
const OPENS_TERM = new RegExp(
  String.raw`(?:(?:^|[${BREAK}([{⟨⌊⌈;${RELATION}${SIGN}${TIMES}]) *[|‖]?|(?<!\d),|, |\p{L}{2}: |${BIG_OPERATOR}) *$`,
  'u'
)
/** A minus here is part of a divisor or of an argument, and starts no term. */
const SIGNED_OPERAND = new RegExp(
  String.raw`(?:[/÷:]|mod|(?:${[...FUNCTIONS].join('|')})[^\s(]*)[ ${SIGN}]*[${SIGN}] *$`,
  'u'
)
const ENDS_TERM = new RegExp(
  String.raw`^ *(?:[|‖] *(?:$|[)${RELATION}])|$|[${BREAK})\]}⟩⌋⌉;${RELATION}${SIGN}${TIMES}÷]|[.,](?!\d))`,
  'u'
)
const TAKES_SCRIPT = /^ *[²³¹\u2070-\u209c\p{Lm}^_′'°!]/u
const WHOLE_NUMBER = /(?<![\p{L}\p{N}.,_^√∛∜])(\d+) ?$/u

/** Text with each marked part in brackets, unless both its neighbours show that it needs none. */
export function join(text: string): string {
  const [first = '', ...parts] = text.split(MARKED)
  const done = [first]
  for (let index = 0; index < parts.length; index += 3) {
    const [kind, body = '', rest = '', , next = ''] = parts.slice(index, index + 5)
    const before = done.slice(-6).join('').replaceAll(BOLD, '').slice(-40)
    const after = (rest + next).replaceAll(BOLD, '')
    if (kind === KINDS.root) done.push(root(body, before, after))
    else if (kind === KINDS.script) done.push(script(body, after))
    else if (isMixed(body, before)) done.push(mixed(done.pop() as string, body, before, after))
    else done.push(standsAlone(before, after) ? body : `(${body})`)
    done.push(rest)
  }
  return done.join('')
}

const startsTerm = (before: string): boolean => OPENS_TERM.test(before) && !SIGNED_OPERAND.test(before)

const standsAlone = (before: string, after: string): boolean =>
  startsTerm(before) && (ENDS_TERM.test(after) || after.trimStart().startsWith(WORD_SPACE))

function isMixed(fraction: string, before: string): boolean {
  const [, top, bottom] = /^(\d+)\/(\d+)$/.exec(fraction) ?? []
  return Number(top) < Number(bottom) && WHOLE_NUMBER.test(before)
}

/** `previous`, which ends in a whole number, and the fraction that completes it. */
function mixed(previous: string, fraction: string, before: string, after: string): string {
  const match = WHOLE_NUMBER.exec(previous)
  const lead = before.replace(WHOLE_NUMBER, '')
  // The script may be the fraction's or the number's, and the digits may be the last of `1 000`.
  if (!match || TAKES_SCRIPT.test(after) || /\d $/.test(lead)) throw new Unfaithful()
  const number = `${match[1]} ${fraction}`
  return previous.slice(0, match.index) + (standsAlone(lead, after) ? number : `(${number})`)
}

function root(text: string, before: string, after: string): string {
  // `2ⁿ√a` would read as a power of two.
  if (TAKES_SCRIPT.test(after) || !(/^[√∛∜]/.test(text) || OPENS_TERM.test(before))) return `(${text})`
  return text.endsWith(')') || ENDS_TERM.test(after) || /^[ /]/.test(after) ? text : `${text} `
}

/** A script that Unicode cannot raise or lower, such as `_b`: `x_b y` must not read as `x_by`. */
function script(text: string, after: string): string {
  if (text.startsWith('^') && (TAKES_SCRIPT.test(after) || /^ *\//.test(after))) return `^(${text.slice(1)})`
  const runsOn = text.startsWith('^') ? !ENDS_TERM.test(after) : /^[\p{Lu}\p{Ll}\p{Lo}\d]/u.test(after)
  return runsOn ? `${text} ` : text
}
