import type {Painter} from '../painter.js'
import type {Scene} from '../scene.js'
import type {Chart} from './read.js'

/** Draws series that share a scale from `top` down, and gives the height at which it ended. */
export type Plot = (chart: Chart, top: number, scene: Scene, painter: Painter) => Promise<number>
