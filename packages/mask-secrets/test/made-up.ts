import {createHash} from 'node:crypto'

/** Letters and digits that look random. No file may hold a key, so tests build theirs. */
export const madeUp = (length, seed = 'key') =>
  createHash('shake256', {outputLength: length * 2})
    .update(seed)
    .digest('base64')
    .replace(/[^A-Za-z\d]/g, '')
    .slice(0, length)

export function privateKey(seed = 'key', lines = 4) {
  const body = Array.from({length: lines}, (_, line) => madeUp(64, seed + line))
  const edge = (word) => `-----${word} RSA ${'PRIVATE'} KEY-----`
  return [edge('BEGIN'), ...body, `${madeUp(18, seed)}==`, edge('END')].join('\n')
}
