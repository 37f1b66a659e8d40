// A key's lines may have any prefix and any break: a comment's, a log's, a diff's or JSON's. So its marker only says
// where to look, and whatever is random there is masked.
import {isRandom} from './random.js'
import {MASK, type Rule} from './rule.js'

const marker = (edge: string): string => `-----${edge} [A-Z\\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----`
/** Up to the next marker. The largest keys have 13,000 characters. */
const BODY = '(?<secret>(?:[^-]|-(?!----)){1,20000})'
/** An escaped break and a diff's `+` are no part of the base64 that follows them. */
const RUN = /\\{1,2}[nr]|(?<=\n)\+|([A-Za-z\d+/=]+)/g
const LINE_END = /^(?:\s*$|\s*\n|["'`]|\\+[nr]|<br)/
/** The most that a line's prefix takes. */
const GAP = 100

function maskBody(body: string, machinery: boolean): string {
  let lastEnd = -Infinity
  const masked = body.replace(RUN, (all: string, run: string | undefined, at: number) => {
    if (!run) return all
    const end = at + run.length
    // The last line is short. Base64 can also spell `/sbin/reboot`, but a key has capitals.
    const isLast = () =>
      at - lastEnd < GAP && /[A-Z=]/.test(run) && !/^[A-Z][a-z]+$/.test(run) && LINE_END.test(body.slice(end, end + 9))
    const isLine = run.length >= 40 ? /[A-Z].*[A-Z]/.test(run) : run.length >= 16 && isRandom(run)
    if (!isLine && !isLast() && !(end === body.length && isRandom(run))) return all
    lastEnd = isLine ? end : -Infinity
    return MASK
  })
  // A diff has to keep its count of lines, also when it passes the mask again as part of a reply.
  return machinery || masked === body ? masked : masked.replace(new RegExp(`${MASK}(?:\\s+${MASK})+`, 'g'), MASK)
}

/** After its first line, or before its last if the first has scrolled away. */
export const PRIVATE_KEY: Rule[] = [marker('BEGIN') + BODY, `(?<=^|-----)${BODY}(?=${marker('END')})`].map(
  (source) => ({
    id: 'mask_private_key',
    pattern: new RegExp(source, 'g'),
    show: (body, _, {machinery}) => maskBody(body, machinery)
  })
)
