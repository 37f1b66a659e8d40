import {MAX_PARSED} from './guards.js'

/** What a repair of a list changes in a line: its tags, its bullet, its escapes and its spaces. */
const FORM = /^(?:\s*[•◦▪‣·・○–*-](?=\s|\p{L}))+|<\/?(?:[ou]l|li|p)>|[\s\\]/giu

/** The text less its start, as far as that is certainly `shown`, as written or in a list that was repaired. */
export function withoutShown(text: string, shown: string): string {
  if (text.startsWith(shown)) return text.slice(shown.length)
  const repaired = shown.split('\n').flatMap((line) => line.replace(FORM, '') || [])
  let [end, offset, found] = [0, 0, 0]
  for (const line of text.split('\n', 4 * repaired.length)) {
    // So long a line was not shown whole, and can overflow the pattern's stack.
    if (line.length > 2 * MAX_PARSED) break
    const words = line.replace(FORM, '')
    offset += line.length + 1
    if (!words) continue
    if (words !== repaired[found++]) break
    end = offset
  }
  return text.slice(end)
}
