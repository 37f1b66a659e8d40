import {OVERRIDES} from '../overrides.js'

/** Scripts that put no spaces between words end a name. */
const LETTER = String.raw`\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{M}\d_\-`
const SCHEME = '(?<scheme>[a-z]{2,10}://)'
const USER = `(?<user>[.+${LETTER}]+@)`
const HOST = `(?<host>[${LETTER}]+(?:\\.[${LETTER}]+)*)`
const PATH = String.raw`(?<path>[/?#][^\s)\]>"”]*)`
/** Each word, in the parts that it has if it is an address. */
const WORD = new RegExp(
  String.raw`(?<![+${LETTER}])${SCHEME}?(?:(?<!\.)${USER})?${HOST}(?::(?<port>\d+))?${PATH}?`,
  'giu'
)

/** The countries' top-level domains: a first letter, and the second letters that it takes. */
const COUNTRIES =
  'a[cdefgilmoqrstuwxz] b[abdefghijmnorstvwyz] c[acdfghiklmnoruvwxyz] d[ejkmoz] e[cegrstu] f[ijkmor] ' +
  'g[abdefghilmnpqrstuwy] h[kmnrtu] i[delmnoqrst] j[emop] k[eghimnprwyz] l[abcikrstuvy] m[acdeghklmnopqrstuvwxyz] ' +
  'n[acefgilopruz] om p[aefghklmnrstwy] qa r[eosuw] s[abcdeghijklmnorstuvxyz] t[cdfghjklmnortvwz] u[agksyz] ' +
  'v[aceginu] w[fs] y[et] z[amw] рф'
/** The other endings that a reader takes for a site's. Most of the rest, such as `map` and `read`, are likelier code. */
const GENERIC =
  'com org net edu gov mil int info biz app dev xyz online site shop store bank cloud tech blog news wiki example'
const SITE = new RegExp(`\\.(?:${`${COUNTRIES} ${GENERIC}`.replaceAll(' ', '|')})$`, 'iu')
const IP_ADDRESS = /^\d{1,3}(?:\.\d{1,3}){3}$/
/** An ending in two alphabets imitates one, as `com` does with a Cyrillic о. */
const IMITATION = /\.(?=[^.]{0,9}[a-z])(?=[^.]{0,9}[\p{sc=Cyrillic}\p{sc=Greek}])[^.]{2,10}$/iu
/** No one writes a site as `README.md` or `ASP.NET` is written. */
const NAME = /^[A-Z_]+\.(?:md|MD)$|\.(?:NET|Net|IO)$/
/** Endings of both sites and files: `docs.rs`, `lib.rs`. */
const FILE = /\.(?:md|py|sh|rs|tf|mk|pm|ps|ml|mm|cc|so|cr|sv)$/
const CODE_HOST =
  /(?:^|\.)(?:(?:github|githubusercontent|gitlab|googlesource|sourcegraph|gitee)\.com|(?:bitbucket|codeberg)\.org|sr\.ht|huggingface\.co)$/

type Word = Partial<Record<'scheme' | 'user' | 'port' | 'path', string>> & {host: string}

function isAddress({scheme, user, host, port, path}: Word): boolean {
  if (/^localhost$/i.test(host) && (port || path)) return true
  if (scheme || /^www\../i.test(host) || IP_ADDRESS.test(host) || IMITATION.test(host)) return true
  return SITE.test(host) && (Boolean(user) || /^\/[a-z]/.test(path ?? '') || !NAME.test(host))
}

/** Whether an address is the target, or the target cut short: its site, or a folder above it. */
function leadsTo({user, host, port, path = ''}: Word, target: URL): boolean {
  const written = `https://${host}${path.replace(/[.,;:!?…]{1,9}$/, '')}`
  if (user || (port && target.port && port !== target.port) || !URL.canParse(written)) return false
  const shown = new URL(written)
  if (!`.${target.hostname}`.endsWith(`.${shown.hostname.replace(/^www\./, '')}`)) return false
  const [start, whole] = [pageOf(shown).replace(/\/$/, ''), pageOf(target)]
  return whole.startsWith(start) && (/(?:…|\.{3})$/.test(path) || !/[\w-]/.test(whole.charAt(start.length)))
}

/** Whether a word names the file that the target shows. Any other site could end its address with that name too. */
const isFileAt = ({scheme, user, host, path = ''}: Word, {hostname, pathname}: URL): boolean =>
  !scheme &&
  !user &&
  !path.startsWith('/') &&
  FILE.test(host) &&
  CODE_HOST.test(hostname) &&
  pathname.endsWith(`/${host}`)

const pageOf = ({pathname, search, hash}: URL): string => (pathname + search + hash).toLowerCase()

/** Whether a link's label names an address, and the link leads to another. */
export function isFalseLabel(label: string, url: string): boolean {
  if (label === url || !URL.canParse(url)) return false
  // Backwards, any label may read as an address.
  if (label.includes('\u202e')) return true
  const seen = label
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    // A browser takes an ideographic full stop for a dot.
    .replace(/(?<=[a-z\d])。(?=[a-z\d])/gi, '.')
  if (!/\.\S|:\/\/|localhost/i.test(seen)) return false
  const words = Array.from(seen.matchAll(WORD), ({groups}) => groups as Word)
  const target = new URL(url)
  return words.some((word) => isAddress(word) && !leadsTo(word, target) && !isFileAt(word, target))
}

/** An address that is drawn in the order in which it is read. */
export const inOrder = (url: string): string => url.replace(OVERRIDES, encodeURI)
