/** Fences that hold words or what a program printed. */
const NOT_SOURCE =
  /^(?:te?xt|plain(?:text)?|markdown|md|console|terminal|(?:sh|shell)-?session|output|logs?|ansi|tree)$/i
const SHELL = /^(?:sh|bash|zsh|shell)$/i
const STATEMENT = /[{};]$|^(?:def|class|import|from|return|const|let|var|if|for) |^[\w.]{1,60}(?:\(.*\)$| = )/

interface Report {
  name: string
  /** Whether a block with these lines, which are trimmed and not blank, is one. */
  test: (lines: string[], lang: string) => boolean
  example: [lang: string, text: string]
  lookAlike: [lang: string, text: string]
}

const share = (lines: string[], pattern: RegExp): number =>
  lines.filter((line) => pattern.test(line.slice(0, 300))).length / lines.length

/** Blocks that tell the reader what happened, and so stay in the chat after a task. */
export const reports: Report[] = [
  {
    name: 'a fence that says so',
    test: (_, lang) => NOT_SOURCE.test(lang),
    example: ['console', 'built in 3 s;'],
    lookAlike: ['tex', '\\section{Logs}']
  },
  {
    name: 'a folder tree',
    test: (lines) => share(lines, /^(?:[│├└]|[|`+\\]--)/) >= 0.5,
    example: ['bash', 'app/\n├── a.js\n└── b.js'],
    lookAlike: ['js', "const last = '└── '\nconst other = '├── '"]
  },
  {
    name: 'a command with its output',
    test: ([first = ''], lang) => SHELL.test(lang) && /^[$%>] /.test(first),
    example: ['bash', '$ npm test\n12 passed'],
    lookAlike: ['bash', '$EDITOR notes.txt\nnpm test']
  },
  {
    name: 'a bare fence with few statements',
    test: (lines, lang) => !lang && share(lines, STATEMENT) < 0.3,
    example: ['', 'PASS cart.test.js\nTests: 12 passed'],
    lookAlike: ['', 'if (done) {\n  stop()\n}']
  }
]

export function isSource(lines: string[], lang: string): boolean {
  const written = lines.map((line) => line.trim()).filter(Boolean)
  return !reports.some(({test}) => test(written, lang))
}
