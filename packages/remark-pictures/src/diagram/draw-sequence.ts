import {tooLarge, widestFor} from '../legible.js'
import {ACCENT, MARGIN, MUTED, PAPER, RULE, SMALL_TYPE, TINT, WIDTH} from '../look.js'
import type {Painter} from '../painter.js'
import {type Label, labelsOf, NO_LABEL, Scene, tallestOf, widestOf} from '../scene.js'
import type {Sequence, Step} from './sequence.js'
import {NOTE} from './shapes.js'
import {breakable} from './statements.js'
import {drawTip} from './tips.js'

const LOOP = 40
const INDENT = 10
/** A message may be written over other lifelines, so that it need not be a column of single words. */
const LEAST_ROOM = 380

export async function drawSequence({actors, steps}: Sequence, title: Label, painter: Painter): Promise<Uint8Array> {
  const width = actors.length > 3 ? widestFor(SMALL_TYPE) : WIDTH
  const {names, xs, tiers} = await placeActors(actors, width, painter)
  const xOf = (actor: number) => xs[actor] ?? 0
  const labels = await Promise.all(
    steps.map(async (step) => {
      const room = 'to' in step ? Math.max(Math.abs(xOf(step.to) - xOf(step.from)) - 24, LEAST_ROOM) : width - 120
      const style = 'to' in step ? {textAlign: 'center' as const} : {fontWeight: 700, color: MUTED}
      const [label = NO_LABEL] = await labelsOf(painter, [step.text], {fontSize: SMALL_TYPE, ...style}, room)
      return label
    })
  )
  if (widestOf([title, ...labels]) > width - 2 * MARGIN) throw tooLarge()
  /** The middle of something this wide that is as near to `x` as the picture allows. */
  const inside = (x: number, size: number) => Math.min(Math.max(x, MARGIN + size / 2), width - MARGIN - size / 2)
  const top = MARGIN + (title.height && title.height + MARGIN / 2)
  const headHeight = tallestOf(names) + 24
  const topOf = (actor: number) => top + (actor % tiers) * (headHeight + 12)

  const scene = new Scene()
  // Lifelines lie under the rest, but their length is known last.
  const above: (() => void)[] = []
  const frames: number[] = []
  const active = actors.map((): number[] => [])
  const bars: {x: number; y: number; height: number}[] = []
  let y = topOf(tiers - 1) + headHeight + 16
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
      const [from, to] = [xOf(step.from), xOf(step.to)]
      above.push(() => drawMessage(scene, step, from, to, at + label.height + 6))
      scene.write(label, {x: inside((from + to) / 2, label.width), y: at - 4}, 0.5, 0, {backgroundColor: PAPER})
      y += label.height + 24 + (step.from === step.to ? 34 : 0)
    } else if (step.kind === 'note') {
      const [from, to] = [xOf(step.from), xOf(step.to)]
      const size = Math.max(label.width + 24, Math.abs(to - from) + 48)
      const aside = step.side === 'over' ? 0 : (size / 2 + 12) * (step.side === 'left of' ? -1 : 1)
      const x = inside((from + to) / 2 + aside, size)
      const rect = {x: x - size / 2, y: at, width: size, height: label.height + 16}
      above.push(() => scene.shape('rect', {...rect, rx: 4, ...NOTE, 'stroke-width': 2}))
      scene.write(label, {x, y: at + 8}, 0.5, 0)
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
      [topOf(actor), y].map((end) => ({x, y: end})),
      RULE,
      3
    )
    const head = {x: x - name.width / 2 - 10, y: topOf(actor), width: name.width + 20, height: headHeight, rx: 8}
    scene.shape('rect', {...head, fill: TINT, stroke: ACCENT, 'stroke-width': 2.5})
    scene.write(name, {x, y: topOf(actor) + headHeight / 2})
  })
  for (const bar of bars) scene.shape('rect', {...bar, width: 12, fill: TINT, stroke: ACCENT, 'stroke-width': 2})
  for (const draw of above) draw()
  scene.write(title, {x: width / 2, y: MARGIN}, 0.5, 0)
  return scene.png(painter, {width, height: y + MARGIN})
}

/** Lifelines evenly across the picture. Names that do not fit side by side take turns on two tiers. */
async function placeActors(actors: string[], width: number, painter: Painter) {
  const style = {fontSize: SMALL_TYPE, fontWeight: 550, textAlign: 'center'} as const
  const lane = (width - 2 * MARGIN) / actors.length
  for (const texts of [actors, actors.map(breakable)])
    for (const tiers of [1, 2]) {
      const names = await labelsOf(painter, texts, style, lane * (tiers === 1 ? 1 : 1.5) - 28)
      const half = (actor: number) => (names.at(actor)?.width ?? 0) / 2 + 14
      const [first, last] = [0, -1].map((end) => MARGIN + Math.max(half(end), lane / 2, LOOP)) as [number, number]
      const step = (width - first - last) / Math.max(actors.length - 1, 1)
      const fits = (actor: number) => half(actor) + half(actor - tiers) <= step * tiers
      const isClear = (actor: number) => actors.length === 1 || half(actor) <= step
      if (step >= 0 && names.every((_, actor) => isClear(actor) && (actor < tiers || fits(actor))))
        return {names, tiers, xs: actors.map((_, actor) => first + actor * step)}
    }
  throw tooLarge()
}

function drawMessage(scene: Scene, step: Extract<Step, {kind: 'message'}>, from: number, to: number, y: number): void {
  const start = {x: from, y}
  const end = {x: to, y: from === to ? y + 34 : y}
  const bends = from === to ? [y, end.y].map((at) => ({x: from + LOOP, y: at})) : []
  scene.line([start, ...bends, end], MUTED, 3, step.dashed ? '9 7' : undefined)
  drawTip(scene, step.head, bends[1] ?? start, end, MUTED)
  drawTip(scene, step.tail, bends[0] ?? end, start, MUTED)
}
