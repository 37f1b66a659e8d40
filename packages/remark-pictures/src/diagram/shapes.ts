import {ACCENT, INK, MUTED, PAPER, TINT} from '../look.js'
import type {Size} from '../painter.js'
import {type Label, type Point, pathOf, type Scene, widestOf} from '../scene.js'
import {lightnessOf} from './colors.js'
import type {Shape, Vertex} from './graph.js'

export type Box = Point & Size

/** A vertex with its text measured. */
export interface Figure {
  vertex: Vertex
  label: Label
  sections: Label[]
}

export const NOTE = {fill: '#fff6d6', stroke: '#d9b84a'}
const PADDING = 12

export function sizeOf({vertex: {shape}, label, sections}: Figure): Size {
  const {width, height} = label
  if (shape === 'start' || shape === 'end') return {width: 36, height: 36}
  if (shape === 'bar') return {width: 120, height: 12}
  if (shape === 'diamond') return {width: width * 1.5 + 44, height: Math.max(height * 2.2 + 16, 44)}
  if (shape === 'circle') return {width: Math.hypot(width, height) + 16, height: Math.hypot(width, height) + 16}
  const sides = shape === 'box' || shape === 'round' || shape === 'note' ? 36 : 60
  const below = sections.reduce((sum, section) => sum + section.height + 2 * PADDING, 0)
  return {
    width: Math.max(widestOf([label, ...sections]) + sides, 80),
    height: height + 2 * PADDING + below + (shape === 'cylinder' ? 26 : 0)
  }
}

/** How far a shape reaches one way, at `aside` from its middle the other way. Both are shares of half its size. */
export function reachOf({vertex: {shape}}: Figure, aside: number): number {
  if (shape === 'diamond') return 1 - Math.abs(aside)
  return shape === 'circle' || shape === 'start' || shape === 'end' ? Math.sqrt(1 - aside ** 2) : 1
}

export function drawFigure(scene: Scene, {vertex, label, sections}: Figure, box: Box): void {
  const {shape, paint} = vertex
  const {x, y, width, height} = box
  const [left, top, right] = [x - width / 2, y - height / 2, x + width / 2]
  if (shape === 'start' || shape === 'end') {
    scene.shape('circle', {cx: x, cy: y, r: shape === 'start' ? 17 : 10, fill: INK})
    scene.shape('circle', {cx: x, cy: y, r: 17, stroke: INK, 'stroke-width': 3})
    return
  }
  const d = outline(shape, box)
  const plain = shape === 'bar' ? {fill: INK, stroke: INK} : shape === 'note' ? NOTE : {fill: TINT, stroke: ACCENT}
  const {fill = plain.fill, stroke = paint?.fill ? MUTED : plain.stroke} = paint ?? {}
  const lightness = lightnessOf(fill)
  const ink = {color: (lightness ?? 1) < 0.2 ? PAPER : INK}
  scene.shape('path', {d, fill: PAPER})
  // A colour of unknown lightness is thinned, so that dark text reads on it.
  scene.shape('path', {d, fill, 'fill-opacity': lightness === undefined ? 0.4 : 1})

  let below = top + label.height + 2 * PADDING
  for (const section of sections) {
    const room = section.height + 2 * PADDING
    scene.shape('rect', {x: left, y: below, width, height: room, fill: PAPER})
    scene.line(
      [left, right].map((end) => ({x: end, y: below})),
      stroke
    )
    scene.write(section, {x: left + 18, y: below + PADDING}, 0, 0)
    below += room
  }
  scene.shape('path', {d, stroke, 'stroke-width': paint?.stroke ? 4 : 2.5})
  if (shape === 'cylinder')
    scene.shape('path', {d: `M${left} ${top + 12}a${width / 2} 12 0 0 0 ${width} 0`, stroke, 'stroke-width': 2.5})
  if (shape === 'framed')
    scene.shape('rect', {x: left + 12, y: top, width: width - 24, height, stroke, 'stroke-width': 2})
  if (sections.length > 0) scene.write(label, {x, y: top + PADDING}, 0.5, 0)
  else scene.write(label, {x, y: y + (shape === 'cylinder' ? 9 : 0)}, 0.5, 0.5, ink)
}

function outline(shape: Shape, {x, y, width, height}: Box): string {
  const [w, h] = [width / 2, height / 2]
  const polygon = (...corners: [number, number][]) => `${pathOf(corners.map(([dx, dy]) => ({x: x + dx, y: y + dy})))}Z`
  if (shape === 'diamond') return polygon([0, -h], [w, 0], [0, h], [-w, 0])
  if (shape === 'hexagon') return polygon([20 - w, -h], [w - 20, -h], [w, 0], [w - 20, h], [20 - w, h], [-w, 0])
  if (shape === 'slanted') return polygon([18 - w, -h], [w, -h], [w - 18, h], [-w, h])
  if (shape === 'cylinder')
    return `M${x - w} ${y - h + 12}a${w} 12 0 0 1 ${width} 0v${height - 24}a${w} 12 0 0 1 ${-width} 0Z`
  const r = Math.min(w, h, shape === 'circle' ? w : shape === 'pill' ? 36 : shape === 'round' ? 18 : 4)
  const corner = (dx: number, dy: number) => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`
  const [across, down] = [width - 2 * r, height - 2 * r]
  return `M${x - w + r} ${y - h}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}Z`
}
