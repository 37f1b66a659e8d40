import type {BlockContent, Root, RootContent} from 'mdast'
import {paragraph, strong} from 'mdast-chat'
import {isNotice} from 'mdast-chat/internal'
import {fromLines, type Line, toLines} from './lines.js'
import {CALL_OUT, CLOSER, GOAL, isBullet, isMarked, LABEL, roleOf} from './markers.js'
import {colorMarks, splitAtLabels} from './runs.js'

export interface Setting {
  callOuts: boolean
  /** Whether the target shows roles. */
  colors: boolean
  /** Draws what goes above the closer, given the name in it. */
  rule: ((speaker: string) => BlockContent) | undefined
}

/** A longer line is a paragraph, and tiring in bold. */
const LONGEST_GOAL = 160

/** Draw the marked lines of the reply's own paragraphs. Those in lists, quotes and tables stay plain. */
export function drawMarkedLines(tree: Root, setting: Setting): undefined {
  const blocks = tree.children.flatMap((node) => (node.type === 'list' ? splitAtLabels(node) : node))
  const last = blocks.findLastIndex((node) => !isNotice(node))

  tree.children = blocks.flatMap((node, index): RootContent[] => {
    if (node.type !== 'paragraph' || isNotice(node)) return [node]
    const lines = toLines(node)
    const next = blocks[index + 1]
    const role = roleOf(lines.at(-1)?.text ?? '')
    if (next?.type === 'list' && role === 'verify') colorMarks(next, setting.colors)
    if (next?.type === 'list' && role === 'open') next.data = {...next.data, role}
    if (!lines.some(({text}) => isMarked(text))) return [node]

    const closer = index === last && setting.rule ? lines.findLastIndex(({text}) => CLOSER.test(text)) : -1
    const speaker = CLOSER.exec(lines[closer]?.text ?? '')?.[1]
    if (!speaker || !setting.rule) return drawLines(lines, setting)
    return [...drawLines(lines.slice(0, closer), setting), setting.rule(speaker), fromLines(lines.slice(closer))]
  })
}

function drawLines(lines: Line[], {callOuts, colors}: Setting): BlockContent[] {
  const isList = lines.some(({text}) => isBullet(text))
  const groups: {quoted: boolean; lines: Line[]}[] = []

  for (const line of lines) {
    const group = groups.at(-1)
    const opens = callOuts && !isList && CALL_OUT.test(line.text)
    const quoted = opens || (group?.quoted === true && (/^\p{Ll}/u.test(line.text) || introduces(group.lines)))
    const styled = withBoldLabel(line) ?? (isList ? line : withBoldGoal(line, colors))
    // Each call-out has a colour of its own.
    if (group?.quoted === quoted && !(colors && opens)) group.lines.push(styled)
    else groups.push({quoted, lines: [styled]})
  }

  return groups.map(({quoted, lines}): BlockContent => {
    const block = fromLines(lines)
    // A bar beside "💡 Tips:" alone would part it from the tips.
    if (!quoted || (introduces(lines) && !colors)) return block
    const role = lines[0]?.text.startsWith('💡') ? 'tip' : 'warning'
    return {type: 'blockquote', children: [block], data: {role}}
  })
}

function introduces(lines: Line[]): boolean {
  return /[:：]$/.test(lines.at(-1)?.text.trimEnd() ?? '')
}

function withBoldLabel({nodes, text}: Line): Line | undefined {
  const role = roleOf(text)
  if (!role) return
  const [first, ...rest] = nodes
  const match = first?.type === 'text' && LABEL.exec(first.value)
  if (!match) {
    // The author has styled it already.
    const label = nodes.slice(0, 2).find((node) => node.type === 'strong')
    return {text, nodes: nodes.map((node) => (node === label ? {...node, data: {role}} : node))}
  }
  const [whole, emoji, label = ''] = match
  const after = first.value.slice(whole.length)
  return {text, nodes: [...paragraph(`${emoji} `, {...strong(label), data: {role}}, after).children, ...rest]}
}

function withBoldGoal(line: Line, always: boolean): Line {
  const {nodes, text} = line
  const suits = always || (text.length <= LONGEST_GOAL && !nodes.some((node) => node.type === 'strong'))
  if (!GOAL.test(text) || !suits) return line
  return {text, nodes: [{type: 'strong', children: nodes, data: {role: 'goal'}}]}
}
