/** A span that markdown took for a style, with what is around it in the source. */
export interface Span {
  marker: string
  before: string
  content: string
  after: string
}

interface Accident {
  name: string
  /** Markdown in which no style is meant. */
  example: string
  /** Markdown in which one is. */
  lookAlike: string
  test: (span: Span) => boolean
}

const STRESSED =
  /^(?:not?|never|always|must|only|very|really|before|after|now|important|warning|note|bold|this|that|underlined?|is|do|will|yes)$/i

/** Ways in which code and arithmetic in prose read as emphasis. */
export const ACCIDENTS: Accident[] = [
  {
    name: 'special name',
    example: 'Edit __init__.py and __len__.',
    lookAlike: 'Please __do not open__ it, __never__.',
    test: ({marker, content}) =>
      marker === '__' && /^(?:[a-z]\w*|[A-Z][A-Z\d_]*)$/.test(content) && !STRESSED.test(content)
  },
  {
    name: 'part of a path',
    example: 'See docs/_drafts_/a.md',
    lookAlike: 'It is _done_. Next.',
    test: ({marker, before, after}) =>
      marker.startsWith('_') && (/\w[/\\.]$/.test(before) || /^[/\\]\w|^\.[a-z]/.test(after))
  },
  {
    name: 'glob',
    example: 'cp "*.wav" takes/ && gzip "*.flac"',
    lookAlike: 'Open *.env* first.',
    test: ({marker, before, content, after}) =>
      marker === '*' &&
      (/^[./"']/.test(content) || /[/._]$/.test(before)) &&
      (/(?:[/_]|[\s,|]["']|\w\.)$/.test(content.slice(-3))
        ? /[/._"']$/.test(before) || /^[./]\w/.test(after)
        : /^\.[a-z]/.test(after))
  },
  {
    name: 'deep glob',
    example: 'Match src/**/a.ts and lib/**/b.ts',
    lookAlike: 'Run **/help** in **src/**.',
    test: ({marker, before, content, after}) =>
      marker === '**' && content.endsWith('/') && (before.endsWith('/') || after.startsWith('/'))
  },
  {
    name: 'product or power',
    example: 'So 2*3*4 and a**2 + b**2',
    lookAlike: 'The **A**rt of *re*use',
    test: ({marker, before, content, after}) =>
      marker.startsWith('*') &&
      /[A-Za-z\d)\]]$/.test(before) &&
      /^[\w(]/.test(content) &&
      /^(?:[A-Za-z\d(]|-\d)/.test(after)
  },
  {
    name: 'sign on its own',
    example: 'COUNT(*) or SUM(*), $_.Name or $_.Id, ^_^ bye ^_^',
    lookAlike: 'It is (*really*) $_5_',
    test: ({marker, before, content}) =>
      marker.length === 1 && /^(?:\(\)|\$[. ]|\^\^|[<>][<>]|\[\])$/.test(before.slice(-1) + content.charAt(0))
  },
  {
    name: 'range',
    example: 'From 5~10 and 20~30',
    lookAlike: 'It was ~~ten~~ nine.',
    test: ({marker}) => marker === '~'
  }
]
