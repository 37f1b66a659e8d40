/** A form of statement, and what to do with its parts. A part that is absent is empty. */
export type Rule = [pattern: RegExp, read: (...parts: string[]) => unknown]

export const ID = String.raw`[\p{L}\p{N}_]+(?:[-.][\p{L}\p{N}_]+)*`
export const DIRECTION = /^direction (TB|TD|BT|LR|RL)$/

const ENTITIES: Record<string, string> = {quot: '"', amp: '&', lt: '<', gt: '>', nbsp: ' ', 35: '#', 59: ';'}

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
    .replace(/^`(.*)`$/s, (_, markdown: string) => markdown.replace(/\*\*(.+?)\*\*/g, '$1'))
  return text
    .replace(/ ?(?:<br ?\/?>|(?<![\w:]\\\w*|:)\\n) ?/gi, '\n')
    .replace(/<(b|i|em|strong|small|code)>(.*?)<\/\1>/gs, '$2')
    .replace(/(?:&#?|#)(\w+);/g, (code, name: string) => {
      if (!Object.hasOwn(ENTITIES, name)) throw unread(code)
      return ENTITIES[name] ?? code
    })
    .trim()
}

/** The colour in a style such as `fill:#f96,stroke:#333`. Authors refer to it, as in "the red nodes". */
export function colorOf(style: string): string | undefined {
  const named = (name: string) => new RegExp(`\\b${name}: ?(#[\\da-f]{3,8}|[a-z]+)(?![\\w(])`, 'i').exec(style)?.[1]
  return [named('fill'), named('stroke')].find((color) => color && !/^(?:none|transparent)$/i.test(color))
}
