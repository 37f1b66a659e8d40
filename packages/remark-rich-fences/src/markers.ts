/** What a line starts with. Models write emoji with and without the selector U+FE0F. */
export const LABEL = /^(🔧|✅|❓)\ufe0f? ?((?:CHANGE|VERIFY|OPEN):)/u
export const CALL_OUT = /^(?:💡|⚠).*[\p{L}\p{N}]/u
export const GOAL = /^🎯.*[\p{L}\p{N}]/u
export const CLOSER = /^🗣\ufe0f? ?(\p{L}[^:]{0,31}):/u

export const ANY_MARKER = /🔧|✅|❓|💡|⚠|🎯|🗣/u
