import type {Extension as FromMarkdownExtension} from 'mdast-util-from-markdown'
import type {Code, Construct, Extension, State, TokenizeContext} from 'micromark-util-types'
import type {Processor} from 'unified'
import {ATOMS, type Atom} from './inline/atoms.js'

declare module 'micromark-util-types' {
  interface TokenTypeMap {
    chatAtom: 'chatAtom'
  }
  interface Token {
    atom?: Atom
  }
}

declare module 'unified' {
  interface Data {
    micromarkExtensions?: Extension[]
    fromMarkdownExtensions?: (FromMarkdownExtension[] | FromMarkdownExtension)[]
  }
}

// `Array<string>` is no HTML, and prose may be indented.
const DISABLED = ['htmlText', 'htmlFlow', 'codeIndented']

/** Add the chat syntax to a processor. The result runs a parse, during which the atoms can see the source. */
export function useChatExtensions(
  processor: Processor,
  math: boolean
): <Result>(source: string, parse: () => Result) => Result {
  const data = processor.data()
  let source = ''

  const toConstruct = (atom: Atom): Construct => {
    const lengthAt = (context: TokenizeContext): number => atom.length(source, context.now().offset)
    return {
      // It keeps micromark from stopping at every `h` and `-`.
      previous(this: TokenizeContext) {
        return lengthAt(this) > 0
      },
      tokenize(effects, ok, nok) {
        const end = this.now().offset + lengthAt(this)
        const inside: State = (code: Code) => {
          if (this.now().offset >= end) {
            effects.exit('chatAtom')
            return ok(code)
          }
          // The paragraph or the cell ended first.
          if (code === null || code < -2) return nok(code)
          effects.consume(code)
          return inside
        }
        return (code) => {
          if (this.now().offset >= end) return nok(code)
          effects.enter('chatAtom', {atom})
          return inside(code)
        }
      }
    }
  }

  const atomsFromMarkdown: FromMarkdownExtension = {
    enter: {
      chatAtom(token) {
        this.enter(
          {
            type: 'chatAtom',
            kind: (token.atom as Atom).kind,
            value: source.slice(token.start.offset, token.end.offset)
          },
          token
        )
      }
    },
    exit: {
      chatAtom(token) {
        this.exit(token)
      }
    }
  }

  const atoms = ATOMS.filter((atom) => math || atom.kind !== 'math')

  return (value, parse) => {
    const {micromarkExtensions = [], fromMarkdownExtensions = []} = data
    const text: Record<number, Construct[]> = {}
    for (const atom of atoms) {
      const code = atom.hint.charCodeAt(0)
      if (value.includes(atom.hint)) text[code] = [...(text[code] ?? []), toConstruct(atom)]
    }

    source = value
    data.micromarkExtensions = [...micromarkExtensions.map(withoutAutolinks), {disable: {null: DISABLED}, text}]
    data.fromMarkdownExtensions = [
      ...fromMarkdownExtensions.flat().filter(({enter}) => !enter?.literalAutolink),
      atomsFromMarkdown
    ]
    try {
      return parse()
    } finally {
      Object.assign(data, {micromarkExtensions, fromMarkdownExtensions})
      source = ''
    }
  }
}

const slimmed = new WeakMap<Extension, Extension>()

/** GFM's bare links take quadratic time on logs and JSON, and slow every word even when disabled. */
function withoutAutolinks(extension: Extension): Extension {
  let result = slimmed.get(extension)
  if (!result) {
    const entries = Object.entries(extension.text ?? {})
      .map(
        ([code, constructs]) =>
          [code, [constructs ?? []].flat().filter(({name}) => !name?.endsWith('Autolink'))] as const
      )
      .filter(([, constructs]) => constructs.length > 0)
    result = {...extension, text: Object.fromEntries(entries)}
    slimmed.set(extension, result)
  }
  return result
}
