/** The form that a prompt asks for. */
export type LayoutWish = 'table' | 'list' | 'compare'

/** The noun ends its phrase: "in a table", but not "in a table lamp" or "in a list comprehension". */
const PHRASE_END =
  '(?!-| for (?:\\d|two|three|four|five|six|tonight|dinner|lunch)| (?!(?:of|with|for|by|and|or|so|that|to|from|in|on|if|the|please|pls|thanks|instead|not|rather|this|too|format|form|what|which|how|\\w+ing|\\w+ed)\\b)[a-z])'

const asked = (noun: string) =>
  String.raw`\b(?:as|in|into|(?:give|show|make) me|want|prefer) (?:an?|one) (?:(?:simple|plain|proper|short|markdown|bullet|bulleted) )?${noun}\b${PHRASE_END}|\b(?:as|in) ${noun}(?:s| form| format)?\b(?! \w)`

const REFUSAL = String.raw`\b(?:no|not|without|don['’]t|instead of|rather than)(?: (?:use|want|show|put|it|them|as|in|an?)){0,5}`
const REFUSED = new RegExp(String.raw`${REFUSAL} (?:table|list)s?\b`, 'gi')

const WISHES: [LayoutWish, RegExp][] = [
  ['table', new RegExp(String.raw`${asked('(?:table|grid)')}|\btabula(?:r|te)\b`, 'i')],
  ['list', new RegExp(String.raw`${asked('list')}|\b(?:as|in) bullet(?:s| points)\b`, 'i')],
  ['compare', /\b(?:compar(?:e|ing|ison)|versus|vs|differences? between)\b/i]
]

export function layoutWish(prompt: string): LayoutWish | undefined {
  const wanted = prompt.replace(REFUSED, '')
  return WISHES.find(([, pattern]) => pattern.test(wanted))?.[0]
}
