import type {Code, RootContent} from 'mdast'
import {plainText} from 'mdast-chat'

/** Languages whose files do not end in the fence's own word. */
const EXTENSIONS = new Map(
  Object.entries({
    bash: 'sh',
    batch: 'bat',
    'c#': 'cs',
    'c++': 'cpp',
    clojure: 'clj',
    csharp: 'cs',
    elixir: 'ex',
    golang: 'go',
    graphql: 'graphql',
    haskell: 'hs',
    javascript: 'js',
    julia: 'jl',
    kotlin: 'kt',
    latex: 'tex',
    markdown: 'md',
    matlab: 'm',
    perl: 'pl',
    powershell: 'ps1',
    python: 'py',
    ruby: 'rb',
    rust: 'rs',
    scala: 'scala',
    shell: 'sh',
    solidity: 'sol',
    svelte: 'svelte',
    swift: 'swift',
    terraform: 'tf',
    text: 'txt',
    typescript: 'ts',
    yml: 'yaml',
    zsh: 'sh'
  })
)

/** Other endings that an author may give a file in a language. */
const ALSO = new Map(Object.entries({c: 'h', cpp: 'cc|h|hpp', diff: 'patch', js: '[cm]js|jsx', ts: 'tsx', yaml: 'yml'}))
const LIBRARY = /^(?:node|next|vue|three|d3|chart|express)\.js$/i
/** A comment that holds only a path. */
const PATH_COMMENT = /^(?:#!.*\n)?(?:#|\/\/|--|\/\*|<!--) *(?:file(?:name)?: *)?([\w./-]+)(?: *(?:\*\/|-->))? *\n/i
const SAVE_AS = /^save (?:this|it|that|the \w+)(?: \w+){0,2} as (\S+)/i

/** The blocks on either side of some code. */
export interface Around {
  before: RootContent | undefined
  after: RootContent | undefined
}

/** Names code blocks, each differently: as the author did where that is plain, else `code.ts`, `code-2.ts`. */
export function fileNamer(): (
  code: Code,
  around: Around,
  fallback?: string
) => {name: string; extension: string; isMadeUp: boolean} {
  const taken = new Set<string>()
  const counts = new Map<string, number>()
  return (code, {before, after}, fallback = 'code') => {
    const extension = extensionOf(code.lang ?? '')
    const next = textOf(after)
    const places = [
      code.meta,
      PATH_COMMENT.exec(code.value.slice(0, 300))?.[1],
      // With a colon, it speaks of the next block.
      next.endsWith(':') ? '' : SAVE_AS.exec(next)?.[1],
      textOf(before)
    ]
    const given = places.map((place) => nameIn(place ?? '', extension)).find(Boolean)
    const wanted = given ?? `${fallback}.${extension}`
    let name = wanted
    let count = counts.get(wanted) ?? 1
    while (taken.has(name)) name = wanted.replace(/\.\w+$/, `-${++count}$&`)
    counts.set(wanted, count)
    taken.add(name)
    return {name, extension, isMadeUp: !given}
  }
}

function textOf(node: RootContent | undefined): string {
  return node?.type === 'paragraph' || node?.type === 'heading' || node?.type === 'subtext' ? plainText(node) : ''
}

function extensionOf(lang: string): string {
  const word = lang.toLowerCase()
  return EXTENSIONS.get(word) ?? (/^[a-z][a-z\d]{0,3}$/.test(word) ? word : 'txt')
}

/** The name, without its folder, of the one file of this kind that a text mentions. */
function nameIn(text: string, extension: string): string | undefined {
  const kind = new RegExp(`^[^.].*\\.(?:${extension}|${ALSO.get(extension) ?? extension})$`)
  const names = text
    .split(/[^\w.-]+/)
    .map((word) => word.replace(/\.$/, ''))
    .filter((word) => word.length <= 64 && kind.test(word) && !LIBRARY.test(word))
  return new Set(names).size === 1 ? names[0] : undefined
}
