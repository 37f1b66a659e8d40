import type {Role} from 'mdast-chat'

/** What a line starts with. Models write emoji with and without the selector U+FE0F. */
export const LABEL = /^(🔧|✅|❓)\ufe0f? ?((?:CHANGE|VERIFY|OPEN):)/u
export const CALL_OUT = /^(?:💡|⚠).*[\p{L}\p{N}]/u
export const GOAL = /^🎯.*[\p{L}\p{N}]/u
export const CLOSER = /^🗣\ufe0f? ?(\p{L}[^:]{0,31}):/u

export const ANY_MARKER = /🔧|✅|❓|💡|⚠|🎯|🗣/u

export function isMarked(line: string): boolean {
  return [LABEL, CALL_OUT, GOAL, CLOSER].some((marker) => marker.test(line))
}

/** Among lines that start with other symbols, ⚠️ and 🎯 are the bullets of a list too. */
export function isBullet(line: string): boolean {
  return /^[\p{Extended_Pictographic}✓✗•]/u.test(line) && !isMarked(line)
}

/** The role of a line that starts with a label. */
export function roleOf(line: string): Role | undefined {
  return LABEL.exec(line)?.[2]?.slice(0, -1).toLowerCase() as Role | undefined
}
