import type {BlockContent, Code} from 'mdast'
import {attachment, subtext, withSteadyWidths} from 'mdast-chat'
import {sourceOf} from 'mdast-chat/internal'
import type {VFile} from 'vfile'
import {type Canvas, type Draw, drawing} from './canvas.js'
import {bar} from './draw/bar.js'
import {diff} from './draw/diff.js'
import {flow} from './draw/flow.js'
import {spark} from './draw/spark.js'
import {timeline} from './draw/timeline.js'
import {tree} from './draw/tree.js'

export const MAX_LINES = 40
/** In characters. More is not a drawing that anyone could take in. */
const MAX_LENGTH = 8000
/** Longer series are attached. */
const SMALL_PRINT = 240

const DRAWERS = new Map<string, Draw>(Object.entries({bar, diff, flow, spark, timeline, tree}))
const PICTURED = new Set(['bar', 'chart', 'flow', 'mermaid', 'spark'])

export function kindOf(node: Code): string {
  return node.data?.drawn ? '' : (node.lang ?? '').toLowerCase()
}

/** Whether a fence that has this many lines with text so far, and this many characters, may still be drawn. */
export function mayBeDrawn(lang: string, lines: number, length: number): boolean {
  return DRAWERS.has(lang.toLowerCase()) && lines <= MAX_LINES && length <= MAX_LENGTH
}

/** What to show for a fence, or nothing if it stays as written. A terminal has room for a series of any length. */
export function drawFence(node: Code, file: VFile, canvas: Canvas, isTerminal: boolean): BlockContent[] | undefined {
  const kind = kindOf(node)
  const draw = DRAWERS.get(kind)
  if (!draw || node.value.length > MAX_LENGTH || !isClosed(node, file) || /[\0-\x08\x0b\x0c\x0e-\x1f]/.test(node.value))
    return
  const all = (isTerminal && kind !== 'diff' ? withSteadyWidths(node.value) : node.value).split(/\r\n?|\n/)
  // Blank lines and tabs mean something only in a diff.
  const lines = kind === 'diff' ? all : all.filter((line) => line.trim()).map((line) => line.replaceAll('\t', '    '))
  const drawn = lines.length > 0 && lines.length <= MAX_LINES && draw(lines, canvas)
  if (!drawn) return

  const children: BlockContent[] = node.meta
    ? [{...subtext(node.meta), caption: true}, drawing(drawn)]
    : [drawing(drawn)]
  // A trend names only three of its values.
  if (kind === 'spark') {
    const values = lines.map((line) => line.trim()).join(' · ')
    children.push(
      node.value.length > SMALL_PRINT && !isTerminal ? attachment('series.txt', node.value) : subtext(values)
    )
  }
  return [{type: 'drawing', lang: kind, ...(node.meta && {meta: node.meta}), value: node.value, children}]
}

/** A chart or a diagram that has no drawing in text is still no source code, which a later plugin would fold. */
export function keepForPicture(node: Code, file: VFile): BlockContent[] | undefined {
  const lang = kindOf(node)
  if (!PICTURED.has(lang) || node.value.length > MAX_LENGTH || !isClosed(node, file)) return
  return [{type: 'drawing', lang, ...(node.meta && {meta: node.meta}), value: node.value, children: [node]}]
}

/** A fence that is still open may lack its last lines, and a drawing would hide that. */
export function isClosed({data, position}: Code, file: VFile): boolean {
  // A parser that repairs the text has closed the fence in the source.
  if (data?.unclosed) return false
  const written = sourceOf(file)
    .slice(position?.start.offset ?? 0, position?.end.offset ?? 0)
    .trim()
  const [fence] = /^(?:`{3,}|~{3,})/.exec(written) ?? []
  if (!fence) return true
  const lastLine = written.slice(written.lastIndexOf('\n') + 1)
  return /^[\s>]*(?:`+|~+)$/.test(lastLine) && lastLine.endsWith(fence)
}
