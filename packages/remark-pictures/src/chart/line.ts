import {readAmount} from 'mdast-chat'
import {MARGIN, MUTED, RULE, SERIES, SMALL_TYPE, WIDTH} from '../look.js'
import {type Label, labelsOf, NO_LABEL, type Point, type Scene, tallestOf, widestOf} from '../scene.js'
import type {Plot} from './plot.js'
import {positionsOf} from './positions.js'
import type {Value} from './values.js'

const AXIS = {fontSize: SMALL_TYPE, color: MUTED}
const MAX_DOTS = 32

/** Lines over a marked scale. A gap in the data is a gap in the line, and the last value is written out. */
export const drawLines: Plot = async ({labels, axis, series}, top, scene, painter) => {
  const values = series.flatMap((one) => one.values.filter((value) => value !== undefined))
  const ticks = ticksFor(values.map(({value}) => value))
  const lasts = series.map((one) => one.values.at(-1))
  const written = lasts.map((value) => value?.written ?? '')
  const [marks, names, ends, [caption = NO_LABEL]] = await Promise.all([
    labelsOf(painter, writeTicks(ticks, values), AXIS),
    labelsOf(painter, labels, {...AXIS, textAlign: 'center'}, 200),
    labelsOf(painter, written, {fontSize: SMALL_TYPE, fontWeight: 700}, 160),
    labelsOf(painter, [axis], {...AXIS, overflowWrap: 'anywhere'}, WIDTH / 2)
  ])

  const left = MARGIN + widestOf(marks) + 14
  const [from, right] = [left + 14, WIDTH - MARGIN - Math.max(widestOf(ends) + 14, 40)]
  if (right - from < WIDTH / 3) throw new Error('its labels leave the lines no room')
  const height = labels.length > 0 ? 380 : 220
  const bottom = top + 20 + height
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)]
  const yOf = (value: number) => bottom - ((value - low) / (high - low)) * height
  const count = series[0]?.values.length ?? 0
  const scale = labels.length > 0 ? positionsOf(labels) : undefined
  const xs = Array.from({length: count}, (_, at) => from + (scale?.[at] ?? at / (count - 1)) * (right - from))

  ticks.forEach((tick, index) => {
    const y = yOf(tick)
    scene.line(
      [left, right].map((x) => ({x, y})),
      tick === 0 ? MUTED : RULE
    )
    scene.write(marks[index] ?? NO_LABEL, {x: left - 14, y}, 1)
  })
  series.forEach((one, index) => {
    const fill = SERIES[index] ?? MUTED
    const points = one.values.map((value, at): Point | undefined => value && {x: xs[at] ?? 0, y: yOf(value.value)})
    points.forEach((point, at) => {
      if (!point) return
      const before = points[at - 1]
      if (before) scene.line([before, point], fill, 5)
      const isAlone = !before && !points[at + 1]
      scene.shape('circle', {cx: point.x, cy: point.y, r: count <= MAX_DOTS || isAlone ? 7 : 2.5, fill})
    })
  })
  let free = top
  const ranked = lasts.flatMap((last, index) => (last ? {y: yOf(last.value), index} : [])).sort((a, b) => a.y - b.y)
  for (const {y, index} of ranked) {
    const label = ends[index] ?? NO_LABEL
    const at = Math.max(y - label.height / 2, free)
    scene.write(label, {x: right + 14, y: at}, 0, 0, {color: SERIES[index]})
    free = at + label.height - 6
  }

  const end = Math.max(writeLabels(names, xs, bottom, Boolean(scale), scene), free)
  scene.write(caption, {x: (left + right) / 2, y: end + 4}, 0.5, 0)
  return end + caption.height
}

/** Round numbers that span the values. Zero is among them, unless the values would then fill under half the height. */
export function ticksFor(numbers: number[]): number[] {
  let [least, most] = [Math.min(...numbers), Math.max(...numbers)]
  if (least === most || Math.min(Math.abs(least), Math.abs(most)) < most - least)
    [least, most] = [Math.min(least, 0), Math.max(most, 0)]
  if (least === most) most = 1
  const rough = (most - least) / 5
  if (rough < Math.max(-least, most) / 1e12 || rough < 1e-12) throw new Error('its values are too close to tell apart')
  const power = 10 ** Math.floor(Math.log10(rough))
  const step = Math.max(
    ([1, 2, 5].find((size) => size * power >= rough) ?? 10) * power,
    Number(numbers.every(Number.isInteger))
  )
  const [first, last] = [Math.floor(least / step + 1e-9), Math.ceil(most / step - 1e-9)]
  return Array.from({length: last - first + 1}, (_, index) => Number(((first + index) * step).toPrecision(14)))
}

/**
 * Marks take the `k`, `M` or `bn` of the largest value. Spaces part the thousands, since a comma or a point there means
 * something else to many readers.
 */
export function writeTicks(ticks: number[], values: Value[]): string[] {
  const unit = values.find((value) => value.unit)?.unit ?? ''
  const [, currency = '', after = ''] = /^(\p{Sc}?)(.*)$/su.exec(unit) ?? []
  const largest = values.reduce((most, one) => (Math.abs(one.value) > Math.abs(most.value) ? one : most))
  const letter = /^\D*[\d.,]+(k|K|M|bn)(?: |$)/.exec(largest.written)?.[1] ?? ''
  const scale = readAmount(`1${letter}`)?.value ?? 1
  const format = new Intl.NumberFormat('en', {
    maximumSignificantDigits: 14,
    useGrouping: ticks.some((tick) => Math.abs(tick) / scale >= 1e4)
  })
  // The reader of amounts drops a plural's ending, so a longer unit is left to the last value, which is as written.
  const suffix = after.length > 2 ? '' : after.replace(/^\p{L}/u, ' $&')
  return ticks.map((tick) => {
    const digits = format.format(Math.abs(tick) / scale).replaceAll(',', '\u00a0')
    return `${tick < 0 ? '−' : ''}${currency}${digits}${tick ? letter : ''}${suffix}`
  })
}

/** A scale needs only some of its marks. Other labels are all written, upright if they must be. Gives their bottom. */
function writeLabels(names: Label[], xs: number[], axis: number, isScale: boolean, scene: Scene): number {
  if (names.length === 0) return axis + 8
  const all = names.map((name, index) => {
    const x = xs[index] ?? 0
    return {name, x, centre: Math.min(Math.max(x, 12 + name.width / 2), WIDTH - 12 - name.width / 2)}
  })
  const clear = (a: (typeof all)[number], b: (typeof all)[number], gap: number) =>
    b.centre - a.centre >= (a.name.width + b.name.width) / 2 + gap
  const fit = (some: typeof all, gap = 10) =>
    some.every((one, index) => index === 0 || clear(some[index - 1] ?? one, one, gap))
  const mark = (x: number) =>
    scene.line(
      [axis, axis + 10].map((y) => ({x, y})),
      MUTED
    )

  if (isScale || fit(all)) {
    const last = all.slice(-1)
    const spaced = all.slice(0, 1)
    for (const one of all.slice(1, -1)) if (fit(all) || fit([...spaced.slice(-1), one, ...last], 28)) spaced.push(one)
    for (const {name, x, centre} of [...spaced, ...last]) {
      mark(x)
      scene.write(name, {x: centre, y: axis + 14}, 0.5, 0)
    }
    return axis + 14 + tallestOf(names)
  }
  if ((xs[1] ?? 0) - (xs[0] ?? 0) < tallestOf(names) * 0.7) throw new Error('its labels do not all fit')
  for (const {name, x} of all) {
    mark(x)
    scene.write(name, {x, y: axis + 16 + name.width / 2}, 0.5, 0.5, {transform: 'rotate(-90deg)'})
  }
  return axis + 16 + widestOf(names)
}
