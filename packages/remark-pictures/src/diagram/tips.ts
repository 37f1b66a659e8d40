import {PAPER} from '../look.js'
import type {Point, Scene} from '../scene.js'
import type {Tip} from './graph.js'

const RING = (x: number) => `M${x - 8} 0a8 8 0 1 0 16 0a8 8 0 1 0 -16 0`
const FOOT = 'M0 -12L-20 0L0 12M0 0H-20'
const DIAMOND = 'M0 0L-15 -10L-30 0L-15 10Z'

/** Each points right, and ends at the origin. */
const TIPS: Record<Tip, {stroked?: string; solid?: string; hollow?: string}> = {
  arrow: {solid: 'M-2 0L-18 -8V8Z'},
  open: {stroked: 'M-18 -10L-1 0L-18 10'},
  cross: {stroked: 'M-22 -9L-4 9M-22 9L-4 -9'},
  ring: {hollow: RING(-9)},
  triangle: {hollow: 'M-1 0L-24 -13V13Z'},
  diamond: {hollow: DIAMOND},
  solidDiamond: {solid: DIAMOND},
  one: {stroked: 'M-12 -11V11M-21 -11V11'},
  zeroOrOne: {stroked: 'M-12 -11V11', hollow: RING(-28)},
  oneOrMore: {stroked: `${FOOT}M-25 -11V11`},
  zeroOrMore: {stroked: FOOT, hollow: RING(-29)}
}

/** The straight line that a tip needs. */
export const lengthOf = (tip: Tip | undefined): number => (tip ? (/one|more|diamond/i.test(tip) ? 42 : 26) : 0)

/** The end of a line that comes from `before` and stops at `end`. */
export function drawTip(scene: Scene, tip: Tip | undefined, before: Point, end: Point, color: string): void {
  if (!tip) return
  const {stroked, solid, hollow} = TIPS[tip]
  const angle = (Math.atan2(end.y - before.y, end.x - before.x) * 180) / Math.PI
  const pen = {transform: `translate(${end.x} ${end.y}) rotate(${angle})`, stroke: color, 'stroke-width': 3}
  if (stroked) scene.shape('path', {d: stroked, ...pen})
  if (solid || hollow) scene.shape('path', {d: solid ?? hollow, fill: solid ? color : PAPER, ...pen})
}
