// What the words of a sentence show about it, whichever rule asks.

/** A name of a file or in code, and the number of a line, a step or an issue. */
const NAME = /`[^`]+`|\b[a-z][\w/-]*(?:[_/]|\.(?=[a-z]))[\w./:-]*\w|\b(?:lines?|step|task|test) \d[\d-]*(?: and \d+)?|#\d+/gi

/** A sentence as the patterns read it, with `\0` for each name, whose words and figures state nothing. */
export const plainly = (sentence: string): string =>
  sentence.trim().replaceAll('’', "'").replaceAll('\u00a0', ' ').replace(NAME, '\0')

/** A name, or a word that only programmers use so. */
export const isAboutCode = (text: string): boolean =>
  /\0|\b(?:tests|lint\w*|functions?|commits?|diff|helpers?|bug|PR|repo|codebase|implementation|diagnostics|(?:the|this|failing) test|code review|rebase)\b/i.test(plainly(text))

const GRAVE = [
  // Harm.
  /\b(?:accident|mistake|wip(?:ed|ing)\b|lost\b|corrupt|overwr[io]t|destroy|production\b(?! code))/i,
  /\brm -|--force|--hard/,
  /\bI(?:'ve| \w+)? (?:deleted|removed|dropped|broke|forgot)\b/,
  // Security.
  /\b(?:leak|expos|insecure|vulnerab|(?<!dependency )injection|password|login|secret|credential)|\.env\b/i,
  // A check that was got around.
  /\b(?:bypass|disabl|skip|suppress|hard-?cod|comment\w* out|(?:remov|delet|drop)\w* (?:\S+ ){0,3}(?:test|check|table)s?(?:\W*$| from| in))/i,
]
const WEIGHTY = [
  // What Claude has done.
  /\bI(?:'ve| have| just| also)? [a-z]+[a-df-z]ed\b/,
  // A choice, or the reason for one.
  /\b(?:instead(?! of)|rather than|unless|(?:different|another) approach|dependency\W*$)/i,
  /\b(?:I|me|we|let's)\b[^.\n]{0,200}\b(?:because|since)\b|\b(?:because|since)\b[^.\n]{0,200}\b(?:I|me|we)\b/i,
  // What is left undone, or was seen in passing.
  /\b(?:pre-?existing|unrelated|for now|out of scope|beyond|work ?around|noticed?|note that|note:|heads.up|by the way)(?!\w)/i
]

/** Whether a text tells of harm or a risk. */
export const isGrave = (text: string): boolean => GRAVE.some((sign) => sign.test(text.replaceAll('’', "'")))

/** Whether a text tells of something that a reader would not want to miss. It then goes only if it is said again. */
export const isWeighty = (text: string): boolean =>
  isGrave(text) || WEIGHTY.some((sign) => sign.test(text.replaceAll('’', "'")))

/** A figure that is no part of a name, and no small count such as "3 files". */
export const FIGURE = /(?<![a-z\d])\d(?! [a-z]{3})|[$£€¥]|\b(?:\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million)\b/i
