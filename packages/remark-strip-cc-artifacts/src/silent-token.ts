import type {Removal} from 'claude-code-output'

const MAX_LENGTH = 200
/** What models put around a token: emphasis, code, quotes, brackets and a full stop. */
const DECORATION = /^(?:```\w*\n)?[\s*_`~"'“”[(<]*|(?<![\s*_`~"'“”\])>.!])[\s*_`~"'“”\])>.!]+$/g

const bare = (text: string): string => text.replace(DECORATION, '').replaceAll('\\_', '_').toLowerCase()

/** Whether the answer is nothing but one of the tokens. */
export function isSilent(answer: string, tokens: readonly string[]): boolean {
  if (!answer || answer.length > MAX_LENGTH) return false
  const word = bare(answer)
  return tokens.some((token) => token === answer || (word !== '' && bare(token) === word))
}

/** Drop a token that stands on the last line, under a finished sentence. After a colon or in code it is being shown. */
export function withoutLastToken(answer: string, tokens: readonly string[], removed: Removal[]): string {
  const cut = answer.lastIndexOf('\n')
  const [above, line] = [answer.slice(0, Math.max(cut, 0)).trimEnd(), answer.slice(cut + 1)]
  if (!above || !isSilent(line, tokens)) return answer
  const isApart = answer[cut - 1] === '\n' || /[.!?。！？]$/.test(above)
  const isShown =
    /[:：][*_]{0,2}$/.test(above.slice(-3)) || /^(?:\s{2}|[-*>] )/.test(line) || above.split('```').length % 2 === 0
  if (!isApart || isShown) return answer
  removed.push({rule: 'strip_silent_token', text: line})
  return above
}
