import type {Node} from '@takumi-rs/core'
import {box, type Painter, type Size, type Style, svg, words} from './painter.js'

export interface Point {
  x: number
  y: number
}

/** Text that has been measured. */
export interface Label extends Size {
  text: string
  style: Style
}

export const NO_LABEL: Label = {text: '', style: {}, width: 0, height: 0}

/** Measure texts, each wrapped at `maxWidth` unless one word is wider. */
export async function labelsOf(
  painter: Painter,
  texts: string[],
  given: Style = {},
  maxWidth = 2000
): Promise<Label[]> {
  const style: Style = {whiteSpace: 'pre-line', textWrap: 'balance', ...given}
  const longest = await painter.measure(texts.map((text) => words(text, {...style, width: 'min-content'})))
  const sizes = await painter.measure(
    texts.map((text, index) => words(text, {...style, maxWidth: Math.max(maxWidth, (longest[index]?.width ?? 0) + 1)}))
  )
  return texts.map((text, index) => (text ? {...NO_LABEL, text, style, ...sizes[index]} : NO_LABEL))
}

export const widestOf = (sizes: Size[]): number => Math.max(0, ...sizes.map(({width}) => width))
export const tallestOf = (sizes: Size[]): number => Math.max(0, ...sizes.map(({height}) => height))
export const pathOf = (points: Point[]): string => `M${points.map(({x, y}) => `${x} ${y}`).join('L')}`

/** Shapes, with labels above them. The shapes are SVG, and hold numbers and colours but never text. */
export class Scene {
  #shapes: string[] = []
  #labels: Node[] = []

  shape(name: 'path' | 'rect' | 'circle' | 'ellipse', attributes: Record<string, string | number | undefined>): void {
    const given = Object.entries({fill: 'none', ...attributes}).filter(([, value]) => value !== undefined)
    const written = given.map(([key, value]) => ` ${key}="${value}"`).join('')
    if (/NaN|Infinity/.test(written)) throw new Error('it could not be laid out')
    this.#shapes.push(`<${name}${written}/>`)
  }

  line(points: Point[], stroke: string, width = 2, dashes?: string): void {
    this.shape('path', {d: pathOf(points), stroke, 'stroke-width': width, 'stroke-dasharray': dashes})
  }

  /** `across` and `down` say which point of the label is at `x` and `y`: 0 is its start, and 1 its end. */
  write({text, style, width, height}: Label, {x, y}: Point, across = 0.5, down = 0.5, more: Style = {}): void {
    if (!text) return
    const [left, top] = [Math.round(x - width * across), Math.round(y - height * down)]
    this.#labels.push(words(text, {...style, position: 'absolute', left, top, width: width + 1, ...more}))
  }

  /** Content that is narrower than `least` is centred, or the chat would enlarge it. */
  png(painter: Painter, content: Size, least = 0): Promise<Uint8Array> {
    const size = {width: Math.ceil(content.width), height: Math.ceil(content.height)}
    const width = Math.max(size.width, least)
    const root = `<svg xmlns="http://www.w3.org/2000/svg" width="${size.width}" height="${size.height}" stroke-linejoin="round">`
    const shapes = svg(`${root}${this.#shapes.join('')}</svg>`, size)
    const left = Math.round((width - size.width) / 2)
    const node = box({display: 'flex', position: 'absolute', left, top: 0, ...size}, [shapes, ...this.#labels])
    return painter.png(node, {width, height: size.height})
  }
}
