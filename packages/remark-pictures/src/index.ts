import type {Nodes, Root, RootContent} from 'mdast'
import {isPicture, registerFallbacks, resolveReferences, sayFor, targetOf} from 'mdast-chat'
import {mapBlocks, wishesOf} from 'mdast-chat/internal'
import type {Processor} from 'unified'
import type {VFile} from 'vfile'
import {headerOf, type Subject, subjectOf} from './subject.js'

export interface Options {
  /** Font files, as paths or bytes, for the characters that the bundled fonts lack. They come before the system's. */
  fonts?: (string | Uint8Array)[]
  /** The most pictures in one reply. The rest stays text (default: 10). */
  maxPictures?: number
}

/** Draw the tables, charts, diagrams and formulas that read badly as text, for a chat that takes pictures. */
export default function remarkPictures(this: Processor, {fonts = [], maxPictures = 10}: Options = {}) {
  if (!Array.isArray(fonts) || fonts.some((font) => typeof font !== 'string' && !(font instanceof Uint8Array)))
    throw new TypeError('remark-pictures: `fonts` must be a list of paths or bytes')
  if (!Number.isInteger(maxPictures) || maxPictures < 1)
    throw new RangeError(`remark-pictures: \`maxPictures\` must be a whole number from 1, not ${maxPictures}`)
  registerFallbacks(this)
  this.data('drawsPictures', true)

  return async (tree: Root, file: VFile): Promise<undefined> => {
    const target = targetOf(this)
    if (!target.pictures) return
    // A table's links may be defined elsewhere in the reply.
    const definitions = tree.children.filter(({type}) => type === 'definition')
    const found = new Map<RootContent, {subject: Subject; attached?: string}>()
    const files = new Map<RootContent, string>()
    const warn = (reason: string, cause?: unknown) =>
      file.message(reason, {cause: cause as Error, source: 'remark-pictures'})
    mapBlocks(tree.children, (node) => {
      const whole = node.type === 'excerpt' ? node.children.at(-1) : undefined
      if (node.type === 'excerpt' && whole?.type === 'attachment') {
        // The start of a fence is not the diagram.
        if (node.of === 'lines') {
          const kind = node.children[0] && subjectOf(node.children[0], target)?.kind
          if (kind) warn(`A ${kind} stayed text: it is too long, and was folded as code`)
          return []
        }
        for (const part of node.children) files.set(part, whole.name)
      }
      const subject = subjectOf(withLinks(node, definitions), target)
      if (subject) found.set(node, {subject, attached: files.get(node)})
    })
    if (found.size === 0) return

    const context = {fonts, say: sayFor(file), nameFor: namer(tree)}
    const wantsSource = wishesOf(file).code || /\b(?:mermaid|latex)\b/i.test(file.data.prompt ?? '')
    const drawn = new Map<RootContent, RootContent[]>()
    const warnings = new Map<string, unknown>()
    const undrawn = new Set<string | undefined>()
    let [count, failures] = [0, 0]
    for (const [node, {subject, attached}] of found) {
      try {
        const tooMany = new Error(`a reply has at most ${maxPictures} pictures`)
        if (count >= maxPictures) throw tooMany
        // A failure takes time too.
        if (failures >= 2 * maxPictures) throw new Error('too many others could not be drawn')
        const {toPictures} = await import('./pictures.js')
        const blocks = await toPictures(subject, {...context, attached})
        const added = blocks.filter(isPicture).length
        if (count + added > maxPictures) throw tooMany
        count += added
        // Source that was asked for must stay where it can be copied.
        const keeps = wantsSource && subject.kind !== 'table' && /^(?:mermaid|math)$/.test(subject.lang)
        drawn.set(node, keeps ? [node, ...blocks.filter(isPicture)] : blocks)
      } catch (cause) {
        failures++
        undrawn.add(headerOf(subject))
        const [reason] = String(cause instanceof Error ? cause.message : cause).split('\n')
        warnings.set(`A ${subject.kind} stayed text: ${reason}`, cause)
      }
    }
    // Tables under one header look alike, so if one stays text, all do.
    for (const [node, {subject}] of found) {
      if (subject.kind === 'table' && undrawn.has(headerOf(subject))) drawn.delete(node)
    }
    for (const [reason, cause] of warnings) warn(reason, cause)
    tree.children = mapBlocks(tree.children, (node) => drawn.get(node))
  }
}

/** `render` runs it after the formatters, which decide what has a good form in text. */
remarkPictures.afterFormatters = true

function withLinks(node: RootContent, definitions: RootContent[]): RootContent {
  const table = node.type === 'drawing' ? node.table : node
  if (table?.type !== 'table' || definitions.length === 0) return node
  const [resolved] = resolveReferences({type: 'root', children: [table, ...definitions]}).children
  if (resolved?.type !== 'table') return node
  return node.type === 'drawing' ? {...node, table: resolved} : resolved
}

/** Gives `table.png`, then `table-2.png`, passing over the names of the tree's own files. */
function namer(tree: Root): (stem: string, extension: string) => string {
  const namesIn = (node: Nodes): string[] =>
    node.type === 'attachment' ? [node.name] : 'children' in node ? (node.children ?? []).flatMap(namesIn) : []
  const taken = new Set(namesIn(tree))
  return (stem, extension) => {
    let name = `${stem}.${extension}`
    for (let count = 2; taken.has(name); count++) name = `${stem}-${count}.${extension}`
    taken.add(name)
    return name
  }
}
