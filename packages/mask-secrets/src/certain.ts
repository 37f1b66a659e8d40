// Secrets that have no vendor, but whose place gives them away in any text.
import {isPlaceholder} from './placeholder.js'
import {isRandom} from './random.js'
import {MASK, type Rule, type Scene} from './rule.js'
import {maskInert} from './shell.js'

function showPassword(password: string, {machinery}: Scene): string {
  if (isPlaceholder(password)) return password
  return machinery || /\$[({]/.test(password) ? maskInert(password) : MASK
}

const USER = String.raw`(?<user>[^\s:/?#"'\x60<>]{0,100})`

export const URL_PASSWORD: Rule[] = [
  {
    id: 'mask_url_password',
    pattern: new RegExp(
      String.raw`:\\?/\\?/${USER}:(?<secret>[^\s"'\x60<>,]{1,300}?)(?=@(?!sha256:|[^\s/,"']{0,300}@)[\w[$<{])`,
      'g'
    ),
    show(password, {groups, input, index}, scene) {
      // `postgres://postgres:postgres@` is a default, and `http://host:80/@ann` has a port.
      const isDefault = password === groups?.user || input.endsWith(password, index)
      const isPort = /^\d+[?#/]/.test(password) || (password.includes('/') && !isRandom(password))
      return isDefault || isPort || groups?.user?.startsWith('[') ? password : showPassword(password, scene)
    }
  },
  {
    id: 'mask_url_password',
    // A parameter, as JDBC takes it
    pattern: /[?&;]password=(?<=:\/\/\S{1,300})(?<secret>[^\s&;"'`<>)]{1,300})/gi,
    show: (password, _, scene) => showPassword(password, scene)
  },
  {
    id: 'mask_url_password',
    // The address of Go's MySQL driver
    pattern: /:(?<secret>[^\s:"'`<>]{1,100})(?=@tcp\()/g,
    show: (password, _, scene) => showPassword(password, scene)
  }
]

/** From the header's name to its value: in HTTP, code, JSON, a table, a list of `{name, value}` or nginx's settings. */
const SIGN = String.raw`[\\"'*\x60\]]{0,3}(?<sign> ?[:=,|])?(?:\s{0,20}\\?"?value\\?"?:)?[ \\"'*\x60[]{0,8}`
const SCHEME = '(?<scheme>(?:bearer|basic|token|bot|api-?key|key|oauth|negotiate)[ =]{1,3})?'

export const AUTHORIZATION: Rule = {
  id: 'mask_authorization',
  pattern: new RegExp(String.raw`authorization(?!\w)${SIGN}${SCHEME}(?<secret>\w[\w.~+/=:|%-]*)`, 'gi'),
  show(value, {groups: {sign, scheme} = {}}, scene) {
    const bare = value.replace(/(?<!\.)\.$/, '')
    // In prose the header's name may be followed by words, and in code by a variable.
    const isCertain = scheme
      ? (scene.machinery && sign) || (bare.length >= 8 && (isRandom(bare) || /[a-z]\d|\d[a-z]|=$/i.test(bare)))
      : sign && bare.length >= 16 && isRandom(bare) && !bare.includes('://')
    return isCertain ? showPassword(bare, scene) + value.slice(bare.length) : value
  }
}
