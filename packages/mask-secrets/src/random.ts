/** Letters that can be read out, as the parts of `oauth2ClientToken` or `/usr/local/bin` can. */
const WORD =
  /[A-Z]?(?=[a-z]{0,3}[aeiouy])[a-z]{3,30}|[A-Z][aeiou][a-z](?=[A-Z][a-z]{2})|(?<![A-Za-z\d])[A-Z]{3,30}(?![A-Za-z\d])/g

/** Whether a machine made up these characters. Less than three fifths of them are then in words. */
export function isRandom(text: string): boolean {
  const signs = text.replace(/[^A-Za-z\d]/g, '').length
  const isMixed = [/[a-z]/, /[A-Z]/, /\d/].filter((kind) => kind.test(text)).length > 1
  return isMixed && (text.match(WORD) ?? []).join('').length < 0.6 * signs
}
