import {type Chat, INPUT_FILE, type Job} from './job.js'

const MAX_INLINE = 4000

const CALLS: Record<Chat, {names: string[]; from: string; bodies: string}> = {
  discord: {names: ['render', 'toApi'], from: 'remark-preset-peter', bodies: 'messages.map(toApi)'},
  slack: {names: ['toSlack'], from: 'remark-preset-peter/slack', bodies: 'messages'},
  telegram: {names: ['toTelegram'], from: 'remark-preset-peter/telegram', bodies: 'messages'}
}

export const readsFile = (input: string): boolean => input.length > MAX_INLINE

/** A module for Node that prints the job's request bodies. */
export function toProgram({input, options, chat}: Job): string {
  const {names, from, bodies} = CALLS[chat]
  const settings = Object.entries(options).filter(([, value]) => value !== undefined)
  return [
    ...(readsFile(input) ? [importOf(['readFileSync'], 'node:fs')] : []),
    importOf(names, from),
    '',
    `const output = ${readsFile(input) ? `readFileSync(${literal(INPUT_FILE)}, "utf8")` : literal(input)}`,
    `const {messages} = await ${names[0]}(output, {`,
    ...settings.map(([key, value]) => `  ${key}: ${literal(value)},`),
    '})',
    `console.log(JSON.stringify(${bodies}, null, 2))`
  ].join('\n')
}

const importOf = (names: string[], from: string): string => `import {${names.join(', ')}} from ${literal(from)}`

const literal = (value: unknown): string =>
  value instanceof Date ? `new Date(${JSON.stringify(value)})` : JSON.stringify(value)
