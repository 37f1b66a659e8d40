import {ACCENT, MARGIN, MUTED, PAPER, RULE, SMALL_TYPE, TINT, WIDTH} from '../look.js'
import type {Painter} from '../painter.js'
import {type Label, labelsOf, NO_LABEL, Scene, tallestOf} from '../scene.js'
import type {Sequence, Step} from './sequence.js'
import {NOTE} from './shapes.js'
import {drawTip} from './tips.js'

const LOOP = 40
const INDENT = 10

export async function drawSequence({actors, steps}: Sequence, title: Label, painter: Painter): Promise<Uint8Array> {
  const lane = Math.max((WIDTH - 2 * MARGIN) / actors.length, 210)
  const names = await labelsOf(painter, actors, {fontSize: 28, fontWeight: 550, textAlign: 'center'}, lane - 44)
  const labels = await Promise.all(
    steps.map(async (step) => {
      const isTitle = !('to' in step)
      const room = 'to' in step ? Math.max(Math.abs(step.to - step.from), 1) * lane - 24 : lane * actors.length - 120
      const style = isTitle ? {fontWeight: 700, color: MUTED} : {textAlign: 'center' as const}
      const [label = NO_LABEL] = await labelsOf(painter, [step.text], {fontSize: SMALL_TYPE, ...style}, room)
      return label
    })
  )
  const {xs, width} = placeActors(names, steps, labels, lane, title.width + 2 * MARGIN)
  const xOf = (actor: number) => xs[actor] ?? 0
  const top = MARGIN + (title.height && title.height + MARGIN / 2)
  const headHeight = tallestOf(names) + 24

  const scene = new Scene()
  // Lifelines lie under the rest, but their length is known last.
  const above: (() => void)[] = []
  const frames: number[] = []
  const active = actors.map((): number[] => [])
  const bars: {x: number; y: number; height: number}[] = []
  let y = top + headHeight + 16
  const deactivate = (actor: number) => {
    const since = active[actor]?.pop()
    const x = xOf(actor) - 6 + 6 * (active[actor]?.length ?? 0)
    if (since !== undefined) bars.unshift({x, y: since, height: Math.max(y - 18 - since, 12)})
  }

  steps.forEach((step, index) => {
    const label = labels[index] ?? NO_LABEL
    const at = y
    const inset = MARGIN / 2 + INDENT * (frames.length - (step.kind === 'open' ? 0 : 1))
    if (step.kind === 'message') {
      above.push(() => drawMessage(scene, step, label, xOf(step.from), xOf(step.to), at))
      y += label.height + 24 + (step.from === step.to ? 34 : 0)
    } else if (step.kind === 'note') {
      const [left, right] = spanOf(step, label, xs)
      const rect = {x: left, y: at, width: right - left, height: label.height + 16}
      above.push(() => scene.shape('rect', {...rect, rx: 4, ...NOTE, 'stroke-width': 2}))
      scene.write(label, {x: (left + right) / 2, y: at + 8}, 0.5, 0)
      y += rect.height + 16
    } else if (step.kind === 'activate') active[step.from]?.push(y - 18)
    else if (step.kind === 'deactivate') deactivate(step.from)
    else if (step.kind === 'close') {
      const since = frames.pop() ?? 0
      const rect = {x: inset, y: since, width: width - 2 * inset, height: at - since}
      above.push(() => scene.shape('rect', {...rect, rx: 6, stroke: MUTED, 'stroke-width': 2}))
      y += 16
    } else {
      if (step.kind === 'open') frames.push(at)
      else
        above.push(() =>
          scene.line(
            [inset, width - inset].map((x) => ({x, y: at})),
            MUTED,
            2,
            '9 7'
          )
        )
      scene.write(label, {x: inset + 12, y: at + 6}, 0, 0, {backgroundColor: PAPER})
      y += label.height + 14
    }
  })

  names.forEach((name, actor) => {
    const x = xOf(actor)
    while (active[actor]?.length) deactivate(actor)
    scene.line(
      [top, y].map((end) => ({x, y: end})),
      RULE,
      3
    )
    const head = {x: x - name.width / 2 - 14, y: top, width: name.width + 28, height: headHeight, rx: 8}
    scene.shape('rect', {...head, fill: TINT, stroke: ACCENT, 'stroke-width': 2.5})
    scene.write(name, {x, y: top + headHeight / 2})
  })
  for (const bar of bars) scene.shape('rect', {...bar, width: 12, fill: TINT, stroke: ACCENT, 'stroke-width': 2})
  for (const draw of above) draw()
  scene.write(title, {x: width / 2, y: MARGIN}, 0.5, 0)
  return scene.png(painter, {width, height: y + MARGIN}, WIDTH)
}

/** Lifelines far enough apart for their names and messages, and margins for what lies outside them. */
function placeActors(names: Label[], steps: Step[], labels: Label[], lane: number, least: number) {
  const xs: number[] = []
  names.forEach((name, actor) => {
    const after =
      (xs[actor - 1] ?? 0) + Math.max(((names[actor - 1]?.width ?? 0) + name.width) / 2 + 44, Math.min(lane, 400) - 30)
    const needs = steps.map((step, index) =>
      step.kind === 'message' && step.from !== step.to && Math.max(step.from, step.to) === actor
        ? (xs[Math.min(step.from, step.to)] ?? 0) + (labels[index]?.width ?? 0) + 24
        : 0
    )
    xs.push(actor === 0 ? 0 : Math.max(after, ...needs))
  })
  const edges = [
    ...names.flatMap(({width}, actor) => [-1, 1].map((side) => (xs[actor] ?? 0) + side * (width / 2 + 14))),
    ...steps.flatMap((step, index) => ('to' in step ? spanOf(step, labels[index] ?? NO_LABEL, xs) : []))
  ]
  const [left, right] = [Math.min(...edges), Math.max(...edges)]
  const width = Math.max(right - left + 2 * MARGIN + 16, least, ...labels.map((label) => label.width + 4 * MARGIN))
  return {xs: xs.map((x) => x - left + (width - right + left) / 2), width}
}

/** The left and right edge of a note or a message. */
function spanOf(step: Extract<Step, {to: number}>, {width}: Label, xs: number[]): [number, number] {
  const [left = 0, right = 0] = [xs[step.from] ?? 0, xs[step.to] ?? 0].sort((a, b) => a - b)
  const side = step.kind === 'note' ? step.side : ''
  if (side === 'left of') return [left - width - 36, left - 12]
  if (side === 'right of') return [right + 12, right + width + 36]
  const half = Math.max(width / 2 + 12, (right - left) / 2 + (side ? 24 : left === right ? LOOP : 0))
  return [(left + right) / 2 - half, (left + right) / 2 + half]
}

function drawMessage(
  scene: Scene,
  step: Extract<Step, {kind: 'message'}>,
  label: Label,
  from: number,
  to: number,
  top: number
): void {
  const y = top + label.height + 6
  const start = {x: from, y}
  const end = {x: to, y: from === to ? y + 34 : y}
  const bends = from === to ? [y, end.y].map((at) => ({x: from + LOOP, y: at})) : []
  scene.line([start, ...bends, end], MUTED, 3, step.dashed ? '9 7' : undefined)
  drawTip(scene, step.head, bends[1] ?? start, end, MUTED)
  drawTip(scene, step.tail, bends[0] ?? end, start, MUTED)
  scene.write(label, {x: (from + to) / 2, y: top - 4}, 0.5, 0, {backgroundColor: PAPER})
}
