/** A form of statement, and what to do with its parts. A part that is absent is empty. */
export type Rule = [pattern: RegExp, read: (...parts: string[]) => unknown]

export const ID = String.raw`[\p{L}\p{N}_]+(?:[-.][\p{L}\p{N}_]+)*`
export const DIRECTION = /^direction (TB|TD|BT|LR|RL)$/

const ENTITIES: Record<string, string> = {quot: '"', amp: '&', lt: '<', gt: '>', nbsp: ' ', 35: '#', 59: ';'}
/** `\n` breaks a line, but not in a Windows path: `C:\new`, `src\lib\net`. */
const PATH_OR_BREAK = /(\b[A-Za-z]:\\(?!n[^a-z])[^\s<]*|\w\\[^n\s][^\s<]*)| ?(?:<[bB][rR] ?\/?>|\\n) ?/g

/** A pattern for a whole statement, whose runs of spaces have been made one. */
export function form({raw}: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(`^${String.raw({raw}, ...parts)}$`, 'u')
}

/** Every line must be understood: a diagram without one would say something else. */
export function readLine(line: string, rules: Rule[]): void {
  for (const [pattern, read] of rules) {
    const match = pattern.exec(line)
    if (match) return void read(...match.slice(1).map((part) => part ?? ''))
  }
  throw unread(line)
}

export const unread = (line: string): Error => new Error(`"${line.slice(0, 60)}" is not understood`)

/** A label as mermaid shows it. Tags other than breaks and styles are text. */
export function labelOf(written: string): string {
  const text = written
    .trim()
    .replace(/^"(.*)"$/s, '$1')
    .replace(/^`(.*)`$/s, '$1')
  return text
    .replace(PATH_OR_BREAK, (_, path?: string) => path ?? '\n')
    .replace(/(?<![\w/*])\*\*(?=[^\s/*])(.+?)(?<=[^\s/*])\*\*(?![\w/*])/g, '$1')
    .replace(/<(b|i|em|strong|small|code)>(.*?)<\/\1>/gs, '$2')
    .replace(/(?:&#?|#)(\w+);/g, (code, name: string) => {
      if (!Object.hasOwn(ENTITIES, name)) throw unread(code)
      return ENTITIES[name] ?? code
    })
    .trim()
}

/** Lets a long name wrap between its parts, as in `order_id`, `api/poll.ts` and `OrderService`. */
export const breakable = (text: string): string =>
  text.replace(/(?<=\p{L}{3}[_./(])(?=\p{L}{3})|(?<=\p{Ll}{3})(?=\p{Lu}\p{Ll}{2})/gu, '\u200b')
