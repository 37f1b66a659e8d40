import {replaceEach} from 'mask-secrets/internal'

// A raw stream is bytes, but it gets saved and read as text. Each line end in it moves the cursor, so a changed one
// draws another screen. Claude Code goes down a row either with a line feed, or with a return and a move.

const FEED_AND_MOVE = /(?<!\r)\n\x1b\[\d{0,4}B/
const GOES_DOWN = /\n|\x1b\[\d{0,4}B/

/** A raw stream with the line ends that Claude Code wrote. */
export function restoreLineEnds(saved: string): string {
  // A space after a full row would wrap. Claude Code ends few rows with one, and never all.
  const unpadded = /[^ \r\n][\r\n]/.test(saved) ? saved : replaceEach(saved, / (?=[\r\n])/g, () => '')
  if (!GOES_DOWN.test(unpadded)) return replaceEach(unpadded, /\r/g, () => '\n')
  // Saved on Windows, even the lone returns are CRLF. Read in text mode, as Python does by default, they are line feeds.
  const raw = /\r(?!\n)/.test(unpadded) ? unpadded : replaceEach(unpadded, /\r\n/g, () => '\n')
  return FEED_AND_MOVE.test(raw) ? replaceEach(raw, /(?<![\r\n])\n+/g, (feeds) => `\r${feeds.slice(1)}`) : raw
}
