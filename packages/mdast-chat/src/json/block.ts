import type {Code, RootContent} from 'mdast'
import type {VFile} from 'vfile'
import {sourceOf} from '../file-data.js'
import {plainText} from '../plain-text.js'
import {parseWhole, type Whole} from './parse.js'

const readings = new WeakMap<VFile, Map<string, Whole | undefined>>()

/** The JSON that is all of a text in a reply. Several plugins ask, and it is parsed once. */
export function jsonIn(text: string, file: VFile): Whole | undefined {
  if (!/^\s*[[{]/.test(text)) return
  const known = readings.get(file) ?? new Map()
  readings.set(file, known)
  if (!known.has(text)) known.set(text, parseWhole(text))
  return known.get(text)
}

/** Whether a fence's language leaves open that it holds data. */
export function isDataFence({lang}: Code): boolean {
  return /^(?:jsonl?|ndjson|te?xt|plaintext|)$/i.test(lang ?? '')
}

/** A block that may hold data, as it was written: markdown reads a `*` or a `\` in bare data as its own. */
export function dataText(node: RootContent | undefined, file: VFile): string {
  // `jsonc` and `json5` suggest a config file, but the callers know their data by its shape.
  if (node?.type === 'code')
    return (isDataFence(node) || /^json[c5]$/i.test(node.lang ?? '')) && !node.data?.drawn ? node.value : ''
  // A `---` right under a line makes it a heading.
  if (node?.type !== 'paragraph' && node?.type !== 'heading') return ''
  const {start, end} = node.position ?? {}
  // A screen's source is escaped.
  return start && file.data.turn?.format !== 'terminal'
    ? sourceOf(file).slice(start.offset, end?.offset)
    : plainText(node)
}
