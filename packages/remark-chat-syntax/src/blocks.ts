import type {BlockContent, Blockquote, Code, List, Nodes, Paragraph, Parent, PhrasingContent, RootContent} from 'mdast'
import {flatMap, paragraph, splitLines, strong} from 'mdast-chat'
import {showInfo} from './fence-info.js'
import {isHardWrapped, unwrap} from './hard-wraps.js'
import {dedentWide, noteIndents} from './indents.js'
import {finishInline} from './inline/index.js'
import {mathToBlock} from './math/nodes.js'
import type {Lifted} from './source/output.js'

export interface Context {
  /** The text that positions index into. */
  source: string
  /** The bodies of fences, by the line of their opener. Each is taken out once it is in the tree. */
  lifted: Map<number, Lifted>
  math: boolean
}

const ALERT = /^\[!(note|tip|important|warning|caution)\]/i
const NUMBER = /\d+/y

/** Turn the parser's blocks into what their author meant. */
export function finishBlocks<Block extends RootContent>(nodes: Block[], context: Context): Block[] {
  return flatMap(nodes, (node) => finishBlock(node, context)) as Block[]
}

function finishBlock(node: RootContent, context: Context): RootContent | RootContent[] {
  switch (node.type) {
    case 'code':
      return finishCode(node, context)
    case 'paragraph':
      return finishParagraph(node, context)
    case 'heading':
    case 'tableCell':
      node.children = finishInline(node.children, context.source, node.type === 'tableCell')
      return node
    default:
      if ('children' in node) (node as Parent).children = finishBlocks<RootContent>(node.children, context)
      if (node.type === 'blockquote') nameAlert(node)
      return node.type === 'list' && node.ordered ? keepNumbers(node, context.source) : node
  }
}

function finishCode(node: Code, {lifted, math, source}: Context): BlockContent | BlockContent[] {
  const line = node.position?.start.line ?? 0
  const body = node.value.trim() ? undefined : lifted.get(line)
  if (body) lifted.delete(line)
  if (body) node.value = body.value
  if (body?.origin === 'text') return {...paragraph(node.value), position: node.position}
  if (body && body.origin !== 'fence') node.data = {[body.origin]: true}
  if (math && node.lang === 'math') return mathToBlock(node.value)
  return showInfo(node, source)
}

/** Subtext and displayed maths take lines of their own, so a paragraph can become several blocks. */
function finishParagraph(node: Paragraph, {source}: Context): BlockContent[] {
  const finish = (children: PhrasingContent[]): PhrasingContent[] => finishInline(children, source, false)
  if (
    !node.children.some((child) => child.type === 'chatAtom' && (child.kind === 'subtext' || child.kind === 'math'))
  ) {
    node.children = finish(node.children)
    const written = source.slice(node.position?.start.offset, node.position?.end.offset)
    if (isHardWrapped(written)) unwrap(node.children)
    else noteIndents(node, written)
    dedentWide(node)
    return [node]
  }

  const blocks: BlockContent[] = []
  let pending: PhrasingContent[] = []
  const add = (block: BlockContent): void => {
    const continues = [blocks.at(-1), block].every((one) => one?.type === 'paragraph' || one?.type === 'math')
    blocks.push(continues ? {...block, data: {continues}} : block)
  }
  const flush = (): void => {
    if (pending.length > 0) add({type: 'paragraph', children: finish(pending)})
    pending = []
  }
  for (const line of splitLines(node.children)) {
    const [first, ...rest] = line
    const atom = first?.type === 'chatAtom' ? first : undefined
    const display =
      atom?.kind === 'math' && rest.length === 0 && /^(?:\$\$|\\[[b])/.test(atom.value) && mathToBlock(atom.value)
    if (atom?.kind === 'subtext' || display) {
      flush()
      add(display || {type: 'subtext', children: finish(rest)})
    } else {
      if (pending.length > 0) pending.push({type: 'text', value: '\n'})
      for (const child of line) pending.push(child)
    }
  }
  flush()
  if (blocks.length === 1) (blocks[0] as Nodes).position = node.position
  return blocks
}

/** GitHub's `> [!NOTE]`. */
function nameAlert({children: [first]}: Blockquote): void {
  const text = first?.type === 'paragraph' ? first.children[0] : undefined
  const kind = text?.type === 'text' && ALERT.exec(text.value)?.[1]
  if (!kind) return
  const name = kind.charAt(0).toUpperCase() + kind.slice(1).toLowerCase()
  ;(first as Paragraph).children.splice(0, 1, strong(name), {type: 'text', value: text.value.replace(ALERT, '')})
}

/** Markdown counts up from the first number. A countdown, tied ranks and years keep theirs; only `1.` throughout counts up. */
function keepNumbers(node: List, source: string): List[] {
  const numbers = node.children.map((item, index) => {
    NUMBER.lastIndex = item.position?.start.offset ?? 0
    return Number(NUMBER.exec(source)?.[0] ?? (node.start ?? 1) + index)
  })
  if (numbers.every((number) => number === numbers[0] && number <= 1)) return [node]

  const lists: List[] = []
  node.children.forEach((item, index) => {
    const start = numbers[index] as number
    if (start - 1 !== numbers[index - 1]) lists.push({...node, start, children: []})
    lists.at(-1)?.children.push(item)
  })
  return lists.length === 1 ? [node] : lists.map((list) => ({...list, position: undefined}))
}
