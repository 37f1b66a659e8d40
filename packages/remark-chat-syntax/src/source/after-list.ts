import {displayWidth} from 'mdast-chat'

const ITEM = /^ {0,3}(?:[-*+]|\d{1,9}[.)]) +\S/
/** A shorter line was not wrapped by an editor. */
const UNWRAPPED = 55

/**
 * Whether `line`, at the margin right under a list of one-line items, is the author going on. Markdown would join it
 * to the last item, of which it may not be true.
 */
export function followsList(line: string, above: readonly string[], next = ''): boolean {
  // A capital, or a letter of a script that has none.
  if (!/^(?:\*\*)?[\p{Lu}\p{Lo}]/u.test(line)) return false
  const [earlier = '', last = ''] = above.slice(-2)
  if (!ITEM.test(earlier) || !ITEM.test(last) || /[,:;、，：；][^\p{L}\p{N}]*$/u.test(last.slice(-6))) return false
  if (displayWidth(last) >= UNWRAPPED && !/[.!?。！？][^\p{L}\p{N}]*$/u.test(last.slice(-6))) return false
  const end = line.trimEnd().slice(-4)
  // Between two items, only a label starts something new; and not even that where the numbers run on.
  return ITEM.test(next)
    ? /[:：][^\p{L}\p{N}]*$/u.test(end) && !/^ *(?!1[.)])\d/.test(next)
    : /[.!?:。！？：][^\p{L}\p{N}]*$/u.test(end)
}
