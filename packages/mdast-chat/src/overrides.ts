import {replaceEach} from 'mask-secrets/internal'

/** Unicode's overrides, embeddings and isolates. Each can draw the text after it in another order than it is stored. */
export const OVERRIDES = /[\u202a-\u202e\u2066-\u2069]/g

/** A character written out, as `⟨U+202E⟩`. */
function codePointName(character: string): string {
  return `⟨U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}⟩`
}

export const revealOverrides = (text: string): string => replaceEach(text, OVERRIDES, codePointName)
