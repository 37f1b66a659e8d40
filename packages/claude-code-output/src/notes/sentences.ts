import {trackFences} from '../text/fences.js'

/** A sentence of a paragraph, or a whole line of anything else. */
export interface Sentence {
  /** With the white space that follows it, so that a text is its sentences joined. */
  text: string
  isProse: boolean
}

/** A sentence ends at a stop outside code, unless that closes "e.g." or "Dr.". */
const SENTENCE =
  /(?:`[^`]{0,500}`|(?<= )(?:\p{L}\.\p{L}|\p{Lu}\p{Ll}{0,2}|vs)\. |[^.!?。！？]|[.!?](?! |$))+[.!?。！？]* *|./gsu
const NOT_PROSE = /^(?:[\s>#|]|[-*+] |\d{1,9}[.)] )/
const LONGEST_LINE = 4000

export function splitSentences(text: string): Sentence[] {
  const inFence = trackFences()
  const sentences: Sentence[] = []
  for (const line of text.split('\n')) {
    const above = sentences.at(-1)
    if (above) above.text += '\n'
    const isProse = inFence(line) === undefined && !NOT_PROSE.test(line) && line.length <= LONGEST_LINE
    if (line) for (const one of isProse ? (line.match(SENTENCE) ?? []) : [line]) sentences.push({text: one, isProse})
  }
  return sentences
}

export const joinSentences = (sentences: Sentence[]): string =>
  sentences
    .map(({text}) => text)
    .join('')
    .trimEnd()

/** A name of a file or in code, and the number of a line or an issue. */
const NAME = /`[^`]+`|\b[a-z][\w/-]*(?:[_/]|\.(?=[a-z]))[\w./:-]*\w|\blines? \d[\d-]*|#\d+/gi

/** A sentence as the patterns read it, with `\0` for each name, whose words and figures state nothing. */
export const plainly = (sentence: string): string =>
  sentence.trim().replaceAll('’', "'").replaceAll('\u00a0', ' ').replace(NAME, '\0')

/** A name, or a word that only programmers use so. */
export const isAboutCode = (text: string): boolean =>
  /\0|\b(?:tests|lint\w*|functions?|commits?|diff|helpers?|bug|PR|repo|codebase|implementation)\b/i.test(plainly(text))

const WEIGHTY = [
  // Harm.
  /\b(?:accident|mistake|wip(?:ed|ing)\b|lost\b|corrupt|overwr[io]t|destroy|production\b(?! code)|I (?:\w+ )?(?:deleted|removed|dropped|broke|forgot))/i,
  // Security, and a check that was got around.
  /\b(?:leak|expos|insecure|vulnerab|injection|password|secret|credential|bypass|disabl|skip|suppress)/i,
  // A reason or a choice.
  /\b(?:because|since|instead|rather than|unless|(?:different|another) approach)\b/i,
  // What is left undone, or was seen in passing.
  /\b(?:pre-?existing|unrelated|for now|out of scope|beyond|work ?around|noticed?|note that|note:|heads.up|by the way)(?!\w)/i
]

/** Whether a text tells of something that a reader would not want to miss. It then goes only if it is said again. */
export const isWeighty = (text: string): boolean => WEIGHTY.some((sign) => sign.test(plainly(text)))

/** A figure that is no part of a name, and no small count such as "3 files". */
export const FIGURE = /(?<![a-z\d])\d(?! [a-z]{3})|[$£€¥]|\b(?:\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million)\b/i
