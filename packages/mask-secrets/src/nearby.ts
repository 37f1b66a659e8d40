// Settings have too many grammars to list. So in machinery, a random word is masked wherever a secret is named near it.
import {NOUN} from './named.js'
import {isPlaceholder} from './placeholder.js'
import {isRandom} from './random.js'
import {MASK, type Rule} from './rule.js'

const LONG_WORD = /(?<![\w\\])(?<secret>\w[\w+-]{11,500}={0,2}(?![\w+-]))/g
/** A commit, a UUID, a date, a checksum, or a tool call's id. */
const ID = /^[\da-f]{40}$|^[\da-f]{8}-|^\d{4}-\d\d-|^sha\d|^(?:toolu|msg|req)_/
const NAMES_SECRET = new RegExp(`(?:${NOUN})(?![a-z])`, 'i')
/** Where YAML has a name on one line and its value on the next. */
const GOES_ON = /(?<=[|>:=]-?)\r?\n|\r?\n(?=[ +-]*value:)/g
const BEFORE = 80
const AFTER = 40

const isKey = (word: string): boolean => isRandom(word) && !ID.test(word) && !isPlaceholder(word)

export const maskRandom = (text: string): string => text.replace(LONG_WORD, (word) => (isKey(word) ? MASK : word))

export const NEARBY: Rule = {
  id: 'mask_named_value',
  pattern: LONG_WORD,
  show(word, {input, index}) {
    const before = input.slice(Math.max(index - BEFORE, 0), index).replace(GOES_ON, ' ')
    const after = input.slice(index + word.length, index + word.length + AFTER)
    const line = `${before.slice(before.lastIndexOf('\n') + 1)} ${after.split('\n', 1)[0]}`
    return NAMES_SECRET.test(line) && isKey(word) ? MASK : word
  }
}
