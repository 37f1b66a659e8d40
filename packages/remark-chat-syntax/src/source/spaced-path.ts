import {putBack, type Repair, take} from './scan.js'

/** It starts as a path, and ends as a file's name. */
const PATH = String.raw`(?:~|\.{0,2}|file://|[\w-]{1,60})/[^()<>"\x60]{1,300}\.\w{1,5}(?:#L[\dL-]{1,20})?`
/** With no folder, only the ending tells a name from a remark in brackets. */
const NAME = String.raw`[^\s()<>"\x60/][^()<>"\x60/]{1,100}\.(?:png|jpe?g|gif|webp|svg|pdf|docx|xlsx|pptx|csv|zip)`
/** A code span, or else a link's target. */
const TARGET = new RegExp(String.raw`\x60[^\x60]*\x60|(?<=\])\(((?:MEDIA: ?)?(?:${PATH}|${NAME}))\)`, 'gi')

/** Markdown takes no space in a link's target unless that is in angle brackets, but files have such names. */
export const spacedPath: Repair = (line, scan) => {
  if (!line.includes('](')) return false
  const mended = line.replace(TARGET, (written, path: string | undefined, at: number) => {
    const label = line.lastIndexOf('[', at)
    // `rows[i](a / b.size)` is code.
    const isLink = path?.includes(' ') && label >= 0 && !/[\w\])\\]/.test(line.charAt(label - 1))
    return isLink ? `(<${path}>)` : written
  })
  if (mended === line) return false
  take(scan, 1)
  putBack(scan, [mended])
  return true
}
