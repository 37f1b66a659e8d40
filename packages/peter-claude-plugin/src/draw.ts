import type {BlockContent, Nodes, Root, RootContent} from 'mdast'
import {isTitle, paragraph, plainText} from 'mdast-chat'
import {isFalseLabel} from 'mdast-chat/internal'
import remarkRichFences, {type Options} from 'remark-rich-fences'
import {CLOSER} from 'remark-rich-fences/internal'
import {terminalTarget, toRows} from 'remark-terminal/internal'
import {unified} from 'unified'
import {VFile} from 'vfile'
import type {Bridge} from './bridge.js'
import {type Container, marginOf} from './containers.js'
import {asWritten, toMarkdown} from './markdown.js'
import {parse} from './parse.js'
import type {Drawable, Leaf, Piece} from './piece.js'

export interface Screen {
  width: number
  styled: boolean
  bridge: Bridge
}

/** In text that stays text, these could mean something to Claude Code, alone or with a sign on a drawn row. */
const RISKY = /[*`<|]|\]\(|(?<![\p{L}\d])_|_(?![\p{L}\d])/u
/** Claude Code would hide a link's definition, and would not read the rows after a tag as markdown. */
const OPENS_BLOCK = /^(?:<|\[.*\]:)/m
/** Claude Code's parser turns `&#27;` into an escape, where ours refuses it. */
const REFERENCE = '&#'

/** The lines to give Claude Code for a piece. A fault costs the drawing, never the lines. */
export async function drawPiece(piece: Piece, screen: Screen): Promise<string[]> {
  if (piece.kind === 'written') return piece.lines
  try {
    return await (piece.kind === 'fence' ? drawFence(piece, screen) : drawLeaf(piece, screen))
  } catch {
    return piece.lines.map(asWritten)
  }
}

async function drawFence({around, lang, meta, text, otherwise}: Drawable, screen: Screen): Promise<string[]> {
  const code: BlockContent = {type: 'code', lang, meta, value: text}
  const width = Math.max(screen.width - marginOf(around), 1)
  const blocks = await enrich([code], width, {workflow: screen.bridge.card})
  if (blocks[0] !== code) return write(blocks, around, screen)
  return (await Promise.all(otherwise.map((piece) => drawPiece(piece, screen)))).flat()
}

async function drawLeaf({kind, lines, around, text, table}: Leaf, screen: Screen): Promise<string[]> {
  if (table) return write([table], around, screen)
  if (kind === 'math') return write([paragraph(text)], around, screen)
  const blocks = kind === 'literal' ? undefined : parse(text)
  if (!blocks) return write(text ? [{type: 'code', value: text, data: {drawn: true}}] : [], around, screen)
  if (kind === 'prose' && blocks.every(isSafe) && !OPENS_BLOCK.test(text) && !text.includes(REFERENCE)) return lines
  if (kind === 'prose' || around.length > 0) return write(blocks, around, screen)

  const isCloser = CLOSER.test(text.replaceAll('**', ''))
  const rule = isCloser && (await screen.bridge.rule())
  return [...(isCloser ? [''] : []), ...write(await enrich(blocks, screen.width, {rule}), around, screen)]
}

/** Whether Claude Code draws it as well as we would. Its lines also wrap again when the window changes. */
function isSafe(node: RootContent): boolean {
  return node.type === 'paragraph' && !isTitle(node) && !isRisky(node)
}

function isRisky(node: Nodes): boolean {
  // Where the terminal has links, Claude Code shows only the label.
  if ((node.type === 'link' || node.type === 'image') && isFalseLabel(plainText(node), node.url)) return true
  return node.type === 'text' ? RISKY.test(node.value) : 'children' in node && node.children.some(isRisky)
}

async function enrich(children: RootContent[], width: number, options: Options): Promise<RootContent[]> {
  const processor = unified().data('target', terminalTarget(width)).use(remarkRichFences, options)
  return ((await processor.run({type: 'root', children} as Root)) as Root).children
}

/** Blocks as the compiler draws them in their lists and quotes. */
function write(blocks: RootContent[], around: Container[], {width, styled}: Screen): string[] {
  const children = around.reduceRight((inner, container) => [wrapIn(container, inner)], blocks as BlockContent[])
  return toRows({type: 'root', children}, new VFile(), width, styled).map((row) => toMarkdown(row, styled))
}

function wrapIn(container: Container, children: BlockContent[]): BlockContent {
  if (container.type === 'quote') return {type: 'blockquote', children}
  const {number, checked, continues, role} = container
  const isCheck = role === 'passed' || role === 'failed'
  return {
    type: 'list',
    ordered: number !== undefined,
    start: number,
    data: {role},
    children: [{type: 'listItem', checked, data: {continues, role: isCheck ? role : undefined}, children}]
  }
}
