// The plain reader knows GFM and this package's syntax. Under any other, plain text may mean something else.
import type {Processor} from 'unified'

interface Extension {
  document?: Record<string, {name?: string} | {name?: string}[]>
  enter?: object
}

const known = new WeakSet<Processor>()

/** Each plugin's additions to the syntax, and to the making of nodes. */
export function extensionsOf(processor: Processor): unknown[] {
  const data = processor.data() as Record<string, unknown[] | undefined>
  return [...(data.micromarkExtensions ?? []), ...(data.fromMarkdownExtensions ?? [])]
}

/** `remark-gfm` adds all of its syntax as one extension, and all of its nodes as one list. Each has GFM's footnotes. */
function isGfm(extension: unknown): boolean {
  return ([extension].flat() as Extension[]).some(
    ({document = {}, enter = {}}) =>
      'gfmFootnoteDefinition' in enter ||
      Object.values(document)
        .flat()
        .some(({name}) => name === 'gfmFootnoteDefinition')
  )
}

/** Note whether the processor has GFM and nothing else but `own`. Call it once every plugin has added its extensions. */
export function checkSyntax(processor: Processor, own: unknown[]): undefined {
  const others = extensionsOf(processor).filter((extension) => !own.includes(extension))
  if (others.length > 0 && others.every(isGfm)) known.add(processor)
}

export const hasKnownSyntax = (processor: Processor): boolean => known.has(processor)
