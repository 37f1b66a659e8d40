import {putBack, type Repair, take} from './scan.js'

/** A code span, or else a link's target that starts as a path and ends as a file's name. */
const TARGET = /`[^`]*`|(?<=\])\(((?:~|\.{0,2}|file:\/\/|[\w-]{1,60})\/[^()<>"`]{1,300}\.\w{1,5}(?:#L[\dL-]{1,20})?)\)/g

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
