import type {BlockContent, Root, RootContent} from 'mdast'
import {paragraph, strong} from 'mdast-chat'
import {isNotice} from 'mdast-chat/internal'
import {fromLines, type Line, toLines} from './lines.js'
import {CALL_OUT, CLOSER, GOAL, LABEL} from './markers.js'
import {colorMarks, splitAtLabels} from './runs.js'

export interface Setting {
  callOuts: boolean
  /** Draws what goes above the closer, given the name in it. */
  rule: ((speaker: string) => BlockContent) | undefined
}

/** A longer line is a paragraph, and tiring in bold. */
const LONGEST_GOAL = 160
const SYMBOL = /^[\p{Extended_Pictographic}✓✗•]/u

/** Draw the marked lines of the reply's own paragraphs. Those in lists, quotes and tables stay plain. */
export function drawMarkedLines(tree: Root, setting: Setting): undefined {
  const blocks = tree.children.flatMap((node) => (node.type === 'list' ? splitAtLabels(node) : node))
  const last = blocks.findLastIndex((node) => !isNotice(node))

  tree.children = blocks.flatMap((node, index): RootContent[] => {
    if (node.type !== 'paragraph' || isNotice(node)) return [node]
    const lines = toLines(node)
    const next = blocks[index + 1]
    if (next?.type === 'list' && LABEL.exec(lines.at(-1)?.text ?? '')?.[2] === 'VERIFY:') colorMarks(next)
    if (!lines.some(isMarked)) return [node]

    const closer = index === last && setting.rule ? lines.findLastIndex(({text}) => CLOSER.test(text)) : -1
    const speaker = CLOSER.exec(lines[closer]?.text ?? '')?.[1]
    if (!speaker || !setting.rule) return drawLines(lines, setting)
    return [...drawLines(lines.slice(0, closer), setting), setting.rule(speaker), fromLines(lines.slice(closer))]
  })
}

function isMarked({text}: Line): boolean {
  return [LABEL, CALL_OUT, GOAL, CLOSER].some((marker) => marker.test(text))
}

function drawLines(lines: Line[], {callOuts}: Setting): BlockContent[] {
  // Among other lines that start with symbols, ⚠️ and 🎯 are the bullets of a list.
  const isList = lines.some((line) => SYMBOL.test(line.text) && !isMarked(line))
  const groups: {quoted: boolean; lines: Line[]}[] = []

  for (const line of lines) {
    const group = groups.at(-1)
    const opens = callOuts && !isList && CALL_OUT.test(line.text)
    const quoted = opens || (group?.quoted === true && (/^\p{Ll}/u.test(line.text) || introduces(group.lines)))
    const styled = withBoldLabel(line) ?? (isList ? line : withBoldGoal(line))
    if (group?.quoted === quoted) group.lines.push(styled)
    else groups.push({quoted, lines: [styled]})
  }

  return groups.map(({quoted, lines}): BlockContent => {
    const block = fromLines(lines)
    // A bar beside "💡 Tips:" alone would part it from the tips.
    return quoted && !introduces(lines) ? {type: 'blockquote', children: [block]} : block
  })
}

function introduces(lines: Line[]): boolean {
  return /[:：]$/.test(lines.at(-1)?.text.trimEnd() ?? '')
}

function withBoldLabel({nodes: [first, ...rest], text}: Line): Line | undefined {
  const match = first?.type === 'text' && LABEL.exec(first.value)
  if (!match) return
  const [whole, emoji, label = ''] = match
  const after = first.value.slice(whole.length)
  return {text, nodes: [...paragraph(`${emoji} `, strong(label), after).children, ...rest]}
}

function withBoldGoal(line: Line): Line {
  const {nodes, text} = line
  if (!GOAL.test(text) || text.length > LONGEST_GOAL || nodes.some((node) => node.type === 'strong')) return line
  return {text, nodes: [{type: 'strong', children: nodes}]}
}
