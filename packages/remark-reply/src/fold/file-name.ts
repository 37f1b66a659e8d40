import type {Code, RootContent} from 'mdast'
import {isLabel, plainText} from 'mdast-chat'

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

/** Names code blocks, each differently: as the author did where that is plain, else `code.ts`, `code-2.ts`. */
export function fileNamer(): (
  code: Code,
  previous: RootContent | undefined
) => {name: string; extension: string; isMadeUp: boolean} {
  const taken = new Set<string>()
  const counts = new Map<string, number>()
  return (code, previous) => {
    const extension = extensionOf(code.lang ?? '')
    const label = previous && isLabel(previous) ? plainText(previous) : ''
    const stem = stemIn(code.meta ?? '', extension) ?? stemIn(label, extension) ?? 'code'
    const wanted = `${stem}.${extension}`
    let name = wanted
    let count = counts.get(wanted) ?? 1
    while (taken.has(name)) name = `${stem}-${++count}.${extension}`
    counts.set(wanted, count)
    taken.add(name)
    return {name, extension, isMadeUp: stem === 'code'}
  }
}

function extensionOf(lang: string): string {
  const word = lang.toLowerCase()
  return EXTENSIONS.get(word) ?? (/^[a-z][a-z\d]{0,3}$/.test(word) ? word : 'txt')
}

/** The name, without folder or extension, of the one file of this kind that a text mentions. */
function stemIn(text: string, extension: string): string | undefined {
  const stems = text
    .split(/[^\w.-]+/)
    .filter(
      (word) =>
        word.length <= 64 &&
        word.endsWith(`.${extension}`) &&
        !/^(?:\.|(?:node|next|vue|three|d3|chart|express)\.js$)/i.test(word)
    )
    .map((word) => word.slice(0, -extension.length - 1))
  return new Set(stems).size === 1 ? stems[0] : undefined
}
