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
