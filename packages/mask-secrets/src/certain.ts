// Secrets that have no vendor, but whose place gives them away in any text.
import {isPlaceholder} from './placeholder.js'
import {MASK, type Rule} from './rule.js'
import {maskInert} from './shell.js'

/** Between two lines of a key: a break, perhaps escaped, and the marks of a quote, a diff, a string or a listing. */
const GAP = String.raw`(?:[\s>"',]|\\{1,2}[nr]|[+-](?=\s)|(?<=\n)[+-]|\d{1,6}[\t→]){1,80}`
const KEY_HEADER = `(?:${GAP}(?:Proc-Type|DEK-Info|Version|Comment): [^\\n\\\\;&|$\`]{1,80}){0,4}`
const KEY_LINE = '[A-Za-z\\d+/=]'
const KEY_BODY = `(?:${GAP}${KEY_LINE}{40,}){1,400}(?:(?:${GAP}${KEY_LINE}{1,39}){1,2}(?=${GAP}-----END)|${GAP}${KEY_LINE}{1,39}(?<==|$))?`
const KEY_TEXT = /\\{1,2}[nr]|(?<=\n)\+|([A-Za-z\d+/=]+)/g

export const PRIVATE_KEY: Rule = {
  id: 'mask_private_key',
  pattern: new RegExp(
    `-----BEGIN [A-Z\\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----${KEY_HEADER}(?<secret>${KEY_BODY}|${GAP}${KEY_LINE}{8,39}$)`,
    'g'
  ),
  show(body, _, {machinery}) {
    // Base64 can also spell `/sbin/reboot`, but a key has capitals.
    const masked = body.replace(KEY_TEXT, (all, line) => (line && /[A-Z=]/.test(line) ? MASK : all))
    // A diff has to keep its count of lines.
    if (machinery || masked === body) return masked
    return masked.slice(0, masked.indexOf(MASK)) + masked.slice(masked.lastIndexOf(MASK))
  }
}

export const URL_PASSWORD: Rule = {
  id: 'mask_url_password',
  pattern: /:\/\/(?<user>[^\s:/?#"'`<>]{0,100}):(?<secret>[^\s/"'`<>]{1,300})(?=@[\w[$<{])/g,
  show(password, {groups, input, index}, {machinery}) {
    // `postgres://postgres:postgres@` is a default, and `http://host:80?to=a@b` has a port.
    const isDefault = password === groups?.user || input.endsWith(password, index)
    if (isDefault || isPlaceholder(password) || /^\d+[?#]/.test(password)) return password
    return machinery || /\$[({]/.test(password) ? maskInert(password) : MASK
  }
}

export const AUTHORIZATION: Rule = {
  id: 'mask_authorization',
  pattern:
    /authorization[\\"'*`\]]{0,3} ?[:=,|][ \\"'*`]{0,8}(?<scheme>(?:bearer|basic|token|bot|api-?key|key|oauth|negotiate)[ =]{1,3})?(?<secret>\w[\w.~+/=:|%-]*)/gi,
  show(value, {groups}, {machinery}) {
    const bare = value.replace(/(?<!\.)\.$/, '')
    const isMixed = /\d/.test(bare) && /[a-z]/i.test(bare)
    // In prose the header's name may be followed by words, and in code by a variable.
    const isCertain = groups?.scheme
      ? machinery || (bare.length >= 8 && (isMixed || /=$|(?:[A-Z]{2}[a-z].*){2}/.test(bare)))
      : bare.length >= 16 && isMixed && !bare.includes('://')
    if (!isCertain || isPlaceholder(bare)) return value
    return (machinery ? maskInert(bare) : MASK) + value.slice(bare.length)
  }
}
