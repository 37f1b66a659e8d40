// In machinery, a literal is a secret if its name says so.
import {isPlaceholder} from './placeholder.js'
import {isRandom} from './random.js'
import {MASK, type Rule, type Scene} from './rule.js'
import {maskInert} from './shell.js'

const KEY_KINDS = 'api|access|secret|private|signing|encryption|master|licen[cs]e|auth|app|client|service|subscription'
/** The last word of the name counts, so `TOKEN_FILE` and `max_tokens` are not secrets. */
export const NOUN = `pass(?:word|wd|phrase|code)|(?<![a-z])(?:pass|pwd?|auth)|sshpass|secret(?:_key_base)?|token|credentials?|cookie|(?:${KEY_KINDS})[_-]?key`
const SECRET_NAME = new RegExp(`(?:${NOUN})$`, 'i')

/** A plain `key` is a secret only in the environment. Elsewhere it is as often a map's, or one on the keyboard. */
export const isSecretName = (name: string): boolean =>
  (SECRET_NAME.test(name) || /(?<!PUBLIC|PRIMARY|SORT|CACHE)(?:^|_)KEY$/.test(name)) && !/^--no-/.test(name)

const SWITCH = /^(?:true|false|null|none|nil|undefined|yes|no|on|off|[01]|include|omit|same-origin|read|write)$/i
/** An address, a file to upload, a list of options, a command's output, a command line, a call, or a label's words. */
const MEANS_MORE = /:\/\/|^@|^[a-z]+=\w+,|\$\(|`|\s--?[a-z]|\w\(["']|^\p{Lu}\p{Ll}*(?: \p{L}+){1,50}\W?$/u
/** Alone, these also name what is acted on: `--secret=prod-db`, `{"token": "USDC"}`. */
const LOOSE_NAME = /^-*(?:secret|token|key|auth|credentials?|cookie)$/
const isPath = (value: string): boolean =>
  /^(?:~|\.{0,2})\//.test(value) && !/^(?=.*\d)[A-Za-z\d+/=]{32,2000}$/.test(value)

/** Whether a value under a secret's name is the secret itself, and no switch, place or stand-in. */
export function isLiteral(value: string, name: string): boolean {
  if (LOOSE_NAME.test(name) && /^[A-Za-z_-]{1,20}$/.test(value) && !isRandom(value)) return false
  return (
    value.trim() !== '' && !SWITCH.test(value) && !isPath(value) && !MEANS_MORE.test(value) && !isPlaceholder(value)
  )
}

/** In quotes, which JSON may have escaped, or else up to the end of the word. */
const VALUE = String.raw`(?<secret>'[^'\n]{1,2000}'|"(?:[^"\\\n]|\\.){1,2000}"|\\"[^"\\\n]{1,2000}\\"|[^\s"'\x60\\,)}\]=>][^\s"'\x60\\]*)`

function showValue(value: string, {index, 0: all, groups}: RegExpExecArray, scene: Scene): string {
  const name = groups?.name ?? ''
  const quote = /^\\?["']/.exec(value)?.[0] ?? ''
  const inner = value.slice(quote.length, value.length - quote.length)
  // In an address, `&` starts the next parameter.
  const end = quote ? -1 : inner.search(/&[\w-]+=|[,;)}\]]+$/)
  const literal = end < 0 ? inner : inner.slice(0, end)
  // `TOKEN=reboot; $TOKEN` runs its value.
  if (!isLiteral(literal, name) || (scene.reads(name) && (/\s/.test(literal) || !/\d|[A-Z]/.test(literal))))
    return value
  const isString = /^'|^"[^$]*$/.test(value) && scene.opensQuote(index + all.length - value.length)
  return quote + (isString ? MASK : maskInert(literal)) + inner.slice(literal.length) + quote
}

/** `password: string`, `token = user.token` and `secret=read(path)` are code. */
const CODE = /^[A-Za-z_$][\w$]*(?:[([<]|(?:\??\.[A-Za-z_$]+){1,20}(?!\w))|^[A-Za-z_]+[,;)?!]*$|^[[{(]/
const TYPE = /^(?:string|number|boolean|bytes|str|int|bool|any|unknown|required|optional|await|new)$/

const ASSIGNMENT: Rule = {
  id: 'mask_named_value',
  pattern: new RegExp(
    String.raw`(?<![\w-])(?=[\w-]{0,80}?(?:${NOUN}|key|sig)[\\"' \]:=])(?<name>[\w-]{1,100})(?<sign>(?:\\?["']\]?)?(?:=| :?= | ?=> ?|: {0,8}))${VALUE}`,
    'gi'
  ),
  show(value, match, scene) {
    const {name = '', sign} = match.groups ?? {}
    const before = match.input.slice(Math.max(match.index - 40, 0), match.index)
    const isParameter = sign === '=' && /[?&]$/.test(before)
    if (!isSecretName(name) && !(isParameter && /^(?:key|sig)$/i.test(name))) return value
    const isSetting = sign === '=' && (isParameter || /^-|^[A-Z\d_]+$/.test(name))
    // A word by itself is a value too in a file of settings, or in a connection string.
    const isWord =
      /^[a-z]+$/i.test(value) &&
      !TYPE.test(value) &&
      !isSecretName(value) &&
      (sign === '=' || (sign === ': ' && /^[a-z]/.test(value) && /(?:^|\n)[\s+-]*$/.test(before)))
    // `host:port`, `scope:name` and the like
    if (sign === ':' && !/^\\?["']/.test(value)) return value
    return isSetting || isWord || !CODE.test(value) ? showValue(value, match, scene) : value
  }
}

const FLAG: Rule = {
  id: 'mask_named_value',
  pattern: new RegExp(
    String.raw`(?<![\w-])(?<name>--?[\w-]{0,40}?(?:${NOUN}))(?: {1,8}|", ?)(?![-<|&;])${VALUE}`,
    'gi'
  ),
  // The flag may take no value, and a short word after it may be a command.
  show: (value, match, scene) =>
    isSecretName(match.groups?.name ?? '') && !/^[a-z]{1,5}$/.test(value) ? showValue(value, match, scene) : value
}

/** Programs that take a password under a flag of one letter. */
const SHORT_FLAGS = [
  /\bcurl\b[^\n;|]{0,300}? (?:-u ?|--user[ =])["']?[^\s:"']{0,100}:/,
  /\b(?:mysql\w{0,5}|mariadb)\b[^\n;|&]{0,200}? -p/,
  /\bsshpass -p ?/,
  /\b(?:docker login|mongo\w{0,7})\b[^\n;|&]{0,200}? -p /,
  /\bredis-cli\b[^\n;|&]{0,200}? -a /
]

const SHORT_FLAG: Rule = {
  id: 'mask_named_value',
  pattern: new RegExp(`(?:${SHORT_FLAGS.map(({source}) => source).join('|')})${VALUE}`, 'g'),
  show: showValue
}

export const NAMED: Rule[] = [ASSIGNMENT, FLAG, SHORT_FLAG]
