interface Misreading {
  name: string
  /** Markdown that satteri may read otherwise than `remark-parse` does in the preset. */
  example: string
  /** Markdown that both read alike. */
  lookAlike: string
  test: (text: string) => boolean
}

const RUN = /[*_~]+/g
const SIGN = /[\p{P}\p{S}]/u
/** The East Asian blocks, and the selectors that give a character its East Asian form. */
const CJK =
  /[\u1100-\u11ff\u20a9\u2329\u232a\u2630-\u268f\u2e80-\ud7ff\uf900-\uffef\u{16fe0}-\u{1f2ff}\u{20000}-\u{10ffff}]/u

/** Bold that CommonMark opens and closes too: each `**` has a letter inside it, or white space outside. */
const OPENS = String.raw`(?<![*\\])\*\*(?=[\p{L}\p{N}])|(?<![^ \n])\*\*(?=\S)`
const CLOSES = String.raw`(?<=[\p{L}\p{N}])\*\*(?!\*)|(?<=\S)\*\*(?![^ \n])`
const PLAIN_BOLD = new RegExp(String.raw`(?:${OPENS})[^*_~\x60[\]|\\\n]+(?:${CLOSES})`, 'gu')
/** Another star could pair up with one of those, and a link or a tag could hide one. */
const UPSETS_BOLD = /\S\*|\*\S|\][([:]|</

/** Whether a run of markers has a sign on one side and a letter on the other, either is CJK, and that can matter. */
function touchesCjkSign(text: string): boolean {
  const isPlain = text.includes('**') && !UPSETS_BOLD.test(text.replace(PLAIN_BOLD, 'b'))
  for (const {0: run, index} of text.matchAll(RUN)) {
    if (run === '**' && isPlain) continue
    const before = [...text.slice(Math.max(0, index - 2), index)].at(-1) ?? ' '
    const [after = ' '] = text.slice(index + run.length, index + run.length + 2)
    if (/\s/.test(before + after) || !CJK.test(before + after)) continue
    if (SIGN.test(before) !== SIGN.test(after) || /\p{Variation_Selector}/u.test(before)) return true
  }
  return false
}

/** What satteri has no switch for. */
export const MISREADINGS: Misreading[] = [
  {
    name: 'a style beside CJK punctuation',
    example: '**「海の日」**です',
    lookAlike: '**祝日**：それは**海の日**です。',
    test: (text) => CJK.test(text) && text.split('\n\n').some(touchesCjkSign)
  },
  {
    name: 'markers of two kinds that touch',
    example: '**dry*_',
    lookAlike: '**a** _b_',
    test: (text) => /\*[_~]|_[*~]|~[*_]/.test(text)
  },
  {
    name: 'indentation after a marker',
    example: '>     It is prose.',
    lookAlike: '-   It is prose.',
    test: (text) => /^[-*+>\d.) \t]*[-*+>.)](?: {5}| *\t)/m.test(text)
  },
  {
    name: 'a table in a quote',
    example: '> - |a|b|\n>   |-|-|\n> |c|d|\n> |-|-|\ne',
    lookAlike: '> Soon\n\n|a|b|\n|-|-|\n|c|d|',
    test: (text) => /^ *>.*-:?\|/m.test(text)
  },
  {
    name: 'single tildes that could pair up',
    example: '5~10 *or 20~30*',
    lookAlike: 'From ~5 to ~10, ~~not~~ more',
    test: (text) => text.slice(text.indexOf('~') + 1 || text.length).search(/[^\s~]~(?!~)/) >= 0
  }
]
