import {loose} from './joins.js'

const table = (plain: string, script: string): Map<string, string> =>
  new Map([...script].map((character, index) => [plain.charAt(index), character]))

const SCRIPTS = {
  '^': table('0123456789+-−=()abcdefghijklmnoprstuvwxyzT∘′*†', '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᵀ°′*†'),
  _: table('0123456789+-−=()aehijklmnoprstuvx', '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ')
}

/** Text raised or lowered, or written after its sign where Unicode lacks a character or a word would be too small. */
export function toScript(text: string, sign: '^' | '_'): string {
  const tight = text.replace(/ ?([+−=-]) ?/g, '$1').trim()
  const characters = [...tight].map((character) => SCRIPTS[sign].get(character))
  if (characters.every(Boolean) && !/[a-z]{4}|[^*]\*[^*]/.test(tight)) return characters.join('')
  const isOneThing = [...tight].length === 1 || (sign === '_' && /^[\p{L}\p{N}]+$/u.test(tight))
  return isOneThing ? loose('script', sign + tight) : `${sign}(${tight})`
}
