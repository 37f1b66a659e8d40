import {putBack, type Repair, take} from './scan.js'

const CJK = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}【「]`
/** Before a Latin word the same signs may be a channel, a macro or a flag. */
const TIGHT = new RegExp(String.raw`^(?:#{2,6}(?=${CJK}|\*\*|\d+\.\D)| {0,8}-(?=${CJK}|\*\*[^\d\s*]))`, 'u')

/** Writers of languages without spaces also leave out the one after a heading's or an item's marker. */
export const tightMarker: Repair = (line, scan) => {
  if (!TIGHT.test(line)) return false
  take(scan, 1)
  putBack(scan, [line.replace(TIGHT, '$& ')])
  return true
}
