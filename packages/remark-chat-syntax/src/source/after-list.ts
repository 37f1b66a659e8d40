const ITEM = /^ {0,3}(?:[-*+]|\d{1,9}[.)]) +\S/
/** A shorter line was not wrapped by an editor. */
const UNWRAPPED = 55

/**
 * Whether `line`, at the margin right under a list of one-line items, is the author going on. Markdown would join it
 * to the last item, of which it may not be true.
 */
export function followsList(line: string, above: readonly string[], next = ''): boolean {
  if (!/^(?:\*\*)?\p{Lu}/u.test(line)) return false
  const [earlier = '', last = ''] = above.slice(-2)
  if (!ITEM.test(earlier) || !ITEM.test(last) || /[,:;]\W*$/.test(last.slice(-6))) return false
  if (last.length >= UNWRAPPED && !/[.!?]\W*$/.test(last.slice(-6))) return false
  const end = line.trimEnd().slice(-4)
  // Between two items, only a label starts something new; and not even that where the numbers run on.
  return ITEM.test(next) ? /:\W*$/.test(end) && !/^ *(?!1[.)])\d/.test(next) : /[.!?:]\W*$/.test(end)
}
