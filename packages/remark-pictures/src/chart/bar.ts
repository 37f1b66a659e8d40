import {MARGIN, MUTED, SERIES, WIDTH} from '../look.js'
import {labelsOf, NO_LABEL, widestOf} from '../scene.js'
import type {Plot} from './plot.js'

const MAX_BARS = 48
const GAP = 14

/** Bars lie on their side, which leaves a phone room for labels. They start at zero, and each has its value. */
export const drawBars: Plot = async ({labels, series}, top, scene, painter) => {
  const values = labels.flatMap((_, row) => series.map((one) => one.values[row]))
  if (values.length === 0 || values.length > MAX_BARS) throw new Error(`it needs from 1 to ${MAX_BARS} bars`)
  const written = values.map((value) => value?.written ?? '–')
  const [names, figures] = await Promise.all([
    labelsOf(painter, labels, {textAlign: 'right', overflowWrap: 'anywhere'}, 280),
    labelsOf(painter, written, {fontSize: 28, fontWeight: 550}, 220)
  ])
  const numbers = values.map((value) => value?.value ?? 0)
  const [least, most] = [Math.min(0, ...numbers), Math.max(0, ...numbers)]
  const left = MARGIN + widestOf(names) + GAP
  const room = WIDTH - MARGIN - left - widestOf(figures) - GAP
  if (room < 160) throw new Error('its labels leave the bars no room')
  const scale = room / (most - least || 1)
  const zero = left - least * scale
  const step = Math.max(series.length > 1 ? 38 : 42, ...figures.map(({height}) => height))

  let y = top
  names.forEach((name, row) => {
    const height = Math.max(name.height, step * series.length) + GAP
    scene.write(name, {x: left - GAP, y: y + height / 2}, 1)
    series.forEach((_, index) => {
      const at = row * series.length + index
      const length = (numbers[at] ?? 0) * scale
      const middle = y + height / 2 + (index - (series.length - 1) / 2) * step
      const x = zero + Math.min(length, 0)
      scene.shape('rect', {x, y: middle - 17, width: Math.abs(length), height: 34, fill: SERIES[index]})
      scene.write(figures[at] ?? NO_LABEL, {x: zero + Math.max(length, 0) + 10, y: middle}, 0)
    })
    y += height
  })
  scene.line(
    [top, y].map((end) => ({x: zero, y: end})),
    MUTED
  )
  return y
}
