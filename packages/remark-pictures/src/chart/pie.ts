import {MARGIN, PAPER, SERIES, WIDTH} from '../look.js'
import {labelsOf, NO_LABEL, widestOf} from '../scene.js'
import type {Plot} from './plot.js'
import type {Chart} from './read.js'

const RADIUS = 190

/** A pie says that its slices are all of something. Other figures are drawn as bars. */
export function isWhole({series: [series, other]}: Chart): boolean {
  const numbers = series?.values.map((value) => value?.value ?? -1) ?? []
  const total = numbers.reduce((sum, number) => sum + number, 0)
  const isPercent = series?.name.includes('%') || series?.values.some((value) => value?.unit === '%')
  const endsInTotal = numbers.length > 2 && Math.abs((numbers.at(-1) ?? 0) * 2 - total) < total / 1000
  if (other || numbers.length > SERIES.length || numbers.some((number) => number < 0) || endsInTotal) return false
  return numbers.filter(Boolean).length > 1 && (!isPercent || Math.abs(total - 100) <= 1.5)
}

/** Slices run clockwise from the top, in the order of the key below them. */
export const drawPie: Plot = async ({labels, series}, top, scene, painter) => {
  const values = series[0]?.values ?? []
  const total = values.reduce((sum, value) => sum + (value?.value ?? 0), 0)
  const written = values.map((value) => value?.written ?? '')
  const figures = await labelsOf(painter, written, {fontWeight: 550, textAlign: 'right'}, 260)
  const names = await labelsOf(painter, labels, {overflowWrap: 'anywhere'}, WIDTH - 2 * MARGIN - 80 - widestOf(figures))
  const keyWidth = 80 + widestOf(names) + widestOf(figures)
  const beside = keyWidth <= WIDTH - 3 * MARGIN - 2 * RADIUS
  const centre = {x: beside ? MARGIN + RADIUS : WIDTH / 2, y: top + RADIUS}
  const rim = (share: number) =>
    `${centre.x + RADIUS * Math.sin(share * 2 * Math.PI)} ${centre.y - RADIUS * Math.cos(share * 2 * Math.PI)}`
  const heights = names.map((name, index) => Math.max(name.height, figures[index]?.height ?? 0) + 8)
  const keyHeight = heights.reduce((sum, height) => sum + height, 0)

  const x = beside ? WIDTH - MARGIN - keyWidth : (WIDTH - keyWidth) / 2
  let y = beside ? Math.max(top, centre.y - keyHeight / 2) : top + 2 * RADIUS + MARGIN
  let start = 0
  values.forEach((value, index) => {
    const share = (value?.value ?? 0) / total
    const arc = (to: number) => `A${RADIUS} ${RADIUS} 0 0 1 ${rim(start + to)}`
    const d = `M${centre.x} ${centre.y}L${rim(start)}${arc(share / 2)}${arc(share)}Z`
    // A white edge would hide a thin slice.
    scene.shape('path', {d, fill: SERIES[index], stroke: share > 0.02 ? PAPER : undefined, 'stroke-width': 2})
    scene.shape('rect', {x, y: y + 8, width: 24, height: 24, rx: 5, fill: SERIES[index]})
    scene.write(names[index] ?? NO_LABEL, {x: x + 36, y}, 0, 0)
    scene.write(figures[index] ?? NO_LABEL, {x: x + keyWidth, y}, 1, 0)
    start += share
    y += heights[index] ?? 0
  })
  return Math.max(y, top + 2 * RADIUS)
}
