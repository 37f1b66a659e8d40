import {widest} from 'mdast-chat/internal'
import {type Canvas, type Draw, mapAll, pad, wrap} from '../canvas.js'

const ARROW = /--?>|→/
const JOINT = ' ▶ '
/** A box's two sides, and a space inside each. */
const FRAME = 4

/** `a -> b -> c` as boxes. A chain that is too long goes on below, after an arrow. */
export const flow: Draw = (lines, canvas) => {
  const chains = mapAll(lines, (line) => {
    const labels = line.split(ARROW).map((label) => label.trim())
    if (labels.length < 2 || labels.some((label) => !label || label.endsWith('<'))) return
    return mapAll(labels, (label, index) => wrap(label, canvas.width - FRAME - (index > 0 ? JOINT.length : 0)))
  })
  return chains?.flatMap((boxes, index) => [...(index > 0 ? [''] : []), ...drawChain(boxes, canvas)])
}

function drawChain(boxes: string[][], canvas: Canvas): string[] {
  const rows: string[][][] = [[]]
  let used = 0
  boxes.forEach((box, index) => {
    const needed = widest(box) + FRAME + (index > 0 ? JOINT.length : 0)
    if (used + needed > canvas.width) {
      rows.push([])
      used = 0
    }
    rows.at(-1)?.push(box)
    used += needed
  })
  return rows.flatMap((row, index) => drawRow(row, index > 0, canvas))
}

function drawRow(boxes: string[][], continued: boolean, {paint}: Canvas): string[] {
  const height = boxes.reduce((most, box) => Math.max(most, box.length), 0)
  const widths = boxes.map(widest)
  return Array.from({length: height + 2}, (_, line) => {
    const joint = line === 1 ? paint('cyan', JOINT) : ' '.repeat(JOINT.length)
    const parts = widths.map((width, index) => {
      const edge = '─'.repeat(width + 2)
      if (line === 0) return `┌${edge}┐`
      return line > height ? `└${edge}┘` : `│ ${pad(boxes[index]?.[line - 1] ?? '', width)} │`
    })
    return (continued ? joint : '') + parts.join(joint)
  })
}
