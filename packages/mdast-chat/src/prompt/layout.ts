/** The form that a prompt asks for. */
export type LayoutWish = 'table' | 'list' | 'compare'

const asked = (noun: string) =>
  String.raw`\b(?:as|in|into|(?:give|show|make) me|want|prefer) (?:an?|one) (?:(?:simple|plain|proper|short|markdown|bullet|bulleted) )?${noun}\b|\b(?:as|in) ${noun}(?:s| form| format)?\b(?! \w)`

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
