import remarkCjkStrikethrough from 'remark-cjk-friendly-gfm-strikethrough/parseOnly'
import type {Processor} from 'unified'

interface Extensions {
  micromarkExtensions?: {disable?: {null: string[]}; text?: Record<string, {name?: string} | {name?: string}[]>}[]
  fromMarkdownExtensions?: {enter?: {literalAutolink?: unknown; strikethrough?: unknown}}[]
}

/** Tell `remark-parse` to read no HTML, indented code or bare links. Any other parser has them hidden from it. */
export function disableConstructs(processor: Processor): undefined {
  const data = processor.data() as Extensions
  // GFM's bare links take quadratic time on logs and JSON, and slow every word even when disabled.
  const slimmed = (data.micromarkExtensions ?? []).map((extension) => {
    const entries = Object.entries(extension.text ?? {})
      .map(
        ([code, constructs]) => [code, [constructs].flat().filter((one) => !one?.name?.endsWith('Autolink'))] as const
      )
      .filter(([, constructs]) => constructs.length > 0)
    return {...extension, text: Object.fromEntries(entries)}
  })
  // `Array<string>` is no HTML, and prose may be indented.
  data.micromarkExtensions = [...slimmed, {disable: {null: ['htmlText', 'htmlFlow', 'codeIndented']}}]
  data.fromMarkdownExtensions = data.fromMarkdownExtensions?.flat().filter(({enter}) => !enter?.literalAutolink)
}

/** Let `~~` open and close beside CJK punctuation. Without GFM's node for it, the tildes would only be lost. */
export function widenStrikethrough(processor: Processor): undefined {
  const {fromMarkdownExtensions = []} = processor.data() as Extensions
  if (fromMarkdownExtensions.flat().some(({enter}) => enter?.strikethrough))
    remarkCjkStrikethrough.call(processor, {singleTilde: false})
}
