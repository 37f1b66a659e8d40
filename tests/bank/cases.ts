import {readdirSync, readFileSync} from 'node:fs'

const folder = new URL('cases/', import.meta.url)

/** Every case of the bank. The labels are model-labelled, from the rules in docs/replies.md. */
export const cases = readdirSync(folder)
  .filter((name) => name.endsWith('.jsonl'))
  .flatMap((name) => readFileSync(new URL(name, folder), 'utf8').trim().split('\n'))
  .map((line) => JSON.parse(line))
