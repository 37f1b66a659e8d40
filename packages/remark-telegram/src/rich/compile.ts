import type {Nodes, Root, RootContent, Table} from 'mdast'
import {
  type ChatFile,
  type Dialect,
  isRightToLeft,
  lower,
  plainText,
  previewOf,
  runningTotal,
  sayFor,
  withoutFlood,
  withUploads
} from 'mdast-chat'
import {chunk} from 'mdast-util-chunk'
import type {VFile} from 'vfile'
import {isFolded} from '../blocks.js'
import {compile, dialectFor, type Message} from '../compile.js'
import {LIMITS, RICH_LIMITS} from '../limits.js'
import {type Block, writeBlock, writeBlocks} from './blocks.js'
import {type Size, sizeOf} from './size.js'

/** The body of a `sendRichMessage` request, less `chat_id`. */
export interface RichMessage {
  rich_message: {blocks: Block[]; skip_entity_detection: true; is_rtl?: true}
  /** Not part of the body: plain messages that say the same, to send if it is refused. */
  fallback: Message[]
  /** Only with the option `files`. Not part of the body: upload them after it, or after its `fallback`. */
  files?: ChatFile[]
}

const DIALECT: Partial<Dialect> = {
  headingDepth: 6,
  // A quote, four lists and their items, a paragraph and its text make Telegram's 16 levels.
  listDepth: 4,
  math: true,
  rules: true
}

/** Rich messages where they show something that plain ones cannot, and plain ones elsewhere. */
export function compileRich(
  tree: Root,
  file: VFile,
  maxChars: number | undefined,
  files: boolean
): (Message | RichMessage)[] {
  const plain = (root: Root): Message[] => compile(root, file, maxChars ?? LIMITS.text, files)
  const max = maxChars ?? RICH_LIMITS.bytes
  const scale = ({length, bytes, blocks}: Size): number =>
    Math.max(length, (max * bytes) / RICH_LIMITS.bytes, (max * blocks) / RICH_LIMITS.blocks)

  const count = runningTotal({length: 0, bytes: 0, blocks: 0}, (total, node) => {
    if (node.type === 'attachment') return total
    const {length, bytes, blocks} = sizeOf(writeBlock(node))
    return {length: total.length + length, bytes: total.bytes + bytes, blocks: total.blocks + blocks}
  })
  const measure = (blocks: RootContent[]): number => scale(count(blocks))

  /** A table is split between rows, and each part repeats the header. */
  function table(node: Table): Table | undefined {
    const [header = 0, ...rows] = node.children.map((row) => measure([{...node, children: [row]}]))
    const fits = header <= max / 2 && rows.every((row) => header + row <= max)
    const isNarrow = node.children.every((row) => row.children.length <= RICH_LIMITS.columns)
    return fits && isNarrow && /\S/.test(plainText(node)) ? node : undefined
  }

  function toMessages(children: RootContent[]): (Message | RichMessage)[] {
    const root: Root = {type: 'root', children}
    const fallback = plain(root)
    // Only a plain message previews a picture.
    if (!gains(root) || children.some((block) => previewOf([block])?.data?.picture)) return fallback
    const blocks = writeBlocks(children, writeBlock)
    return [{rich_message: {blocks, skip_entity_detection: true, ...(isRightToLeft(root) && {is_rtl: true})}, fallback}]
  }

  const warned = file.messages.length
  const lowered = lower(tree, {...dialectFor(file, files), ...DIALECT, table}, file)
  if (!gains(lowered)) {
    file.messages.length = warned
    return plain(tree)
  }
  const chunks = withoutFlood(
    lowered.children,
    (part, maxChunks) => chunk(part, {measure, max, min: max / 20, maxChunks}),
    {files, say: sayFor(file), max}
  )
  return withUploads(chunks, toMessages, LIMITS)
}

function gains({children}: Root): boolean {
  return children.some((block) => block.type === 'table' || isFolded(block) || needsLatex(block))
}

/** Maths in a line reads well enough as Unicode, where it has that form. */
function needsLatex(node: Nodes): boolean {
  if (node.type === 'inlineMath') return node.children?.every(({type}) => type === 'inlineCode') ?? true
  return node.type === 'math' || ('children' in node && node.children.some(needsLatex))
}
