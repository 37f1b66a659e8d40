import {OVERRIDES} from '../overrides.js'

/** Scripts that put no spaces between words end a name. */
const LETTER = String.raw`\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{M}\d_\-`
const SCHEME = '(?<scheme>[a-z]{2,10}://)'
const USER = `(?<user>[.+${LETTER}]+@)`
const HOST = `(?<host>[${LETTER}]+(?:\\.[${LETTER}]+)*)`
const PATH = String.raw`(?<path>[/?#][^\s)\]>"”]*)`
/** Each word, in the parts that it has if it is an address. */
const WORD = new RegExp(String.raw`(?<![+${LETTER}])${SCHEME}?(?:(?<!\.)${USER})?${HOST}(?::\d+)?${PATH}?`, 'giu')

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
/** Endings of sites that more often end a file's or a product's name: `README.md`, `ASP.NET`. */
const NAME = /\.(?:md|MD|py|sh|rs|tf|mk|pm|ps|ml|mm|cc|so|cr|sv|NET|Net|IO)$/

type Word = Partial<Record<'scheme' | 'user' | 'path', string>> & {host: string}

function isAddress({scheme, user, host, path}: Word): boolean {
  if (scheme || /^www\../i.test(host) || IP_ADDRESS.test(host) || IMITATION.test(host)) return true
  return SITE.test(host) && (Boolean(user) || /^\/[a-z]/.test(path ?? '') || !NAME.test(host))
}

/** Whether an address is the target, or the target cut short: its site, or a folder above it. */
function leadsTo({user, host, path = ''}: Word, target: URL): boolean {
  const written = `https://${host}${path.replace(/[.,;:!?…]{1,9}$/, '')}`
  if (user || !URL.canParse(written)) return false
  const shown = new URL(written)
  if (!`.${target.hostname}`.endsWith(`.${shown.hostname.replace(/^www\./, '')}`)) return false
  const [start, whole] = [pageOf(shown).replace(/\/$/, ''), pageOf(target)]
  return whole.startsWith(start) && (/(?:…|\.{3})$/.test(path) || !/[\w-]/.test(whole.charAt(start.length)))
}

const pageOf = ({pathname, search, hash}: URL): string => (pathname + search + hash).toLowerCase()

/** Whether a link's label names an address, and the link leads to another. */
export function isFalseLabel(label: string, url: string): boolean {
  if (label === url || !URL.canParse(url)) return false
  // Backwards, any label may read as an address.
  if (label.includes('\u202e')) return true
  const seen = label.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '')
  if (!/\.\S|:\/\//.test(seen)) return false
  const words = Array.from(seen.matchAll(WORD), ({groups}) => groups as Word)
  return words.some((word) => isAddress(word) && !leadsTo(word, new URL(url)))
}

/** An address that is drawn in the order in which it is read. */
export const inOrder = (url: string): string => url.replace(OVERRIDES, encodeURI)
