import type {Node} from '@takumi-rs/core'
import {type Font, familiesFor, renderer} from './fonts.js'
import {INK, LEAST_SCALE, MAX_HEIGHT, MAX_WIDTH, PAPER, PHONE_PIXELS, RULE, TYPE} from './look.js'

export type Style = NonNullable<Node['style']>

export interface Size {
  width: number
  height: number
}

/** Measures and draws with the fonts that one picture's text needs. */
export interface Painter {
  families: string[]
  /** The style of code. */
  code: Style
  /** The size that each node takes when nothing limits it. */
  measure(nodes: Node[]): Promise<Size[]>
  png(node: Node, size: Size): Promise<Uint8Array>
}

/** The fonts would join `->` and `!=` into other signs. */
const BASE: Style = {fontSize: TYPE, lineHeight: 1.3, color: INK, fontFeatureSettings: '"calt" 0'}
const UNLIMITED = 20_000

export const box = (style: Style, children: Node[] = []): Node => ({type: 'container', style, children})

/** Text only ever reaches the renderer in such a node, which it does not parse. */
export const words = (text: string, style: Style = {}): Node => ({type: 'text', text, style})

export const svg = (markup: string, {width, height}: Size, style: Style = {}): Node => ({
  type: 'image',
  src: new TextEncoder().encode(markup),
  style: {width, height, ...style}
})

export async function createPainter(text: string, fonts: Font[], language: string): Promise<Painter> {
  const fontFamilies = await familiesFor(text, fonts, language)
  // Korean has spaces, and breaks at them.
  const base: Style = /\p{sc=Hangul}/u.test(text) ? {...BASE, wordBreak: 'keep-all'} : BASE
  return {
    families: fontFamilies,
    code: {fontFamily: ['Code', ...fontFamilies].map((name) => JSON.stringify(name)).join()},
    async measure(nodes) {
      // A flex container would lay each of them out more than once.
      const blocks = nodes.map(
        (node): Node => ({...node, style: {display: 'block', width: 'max-content', ...node.style}})
      )
      const column = box({...base, display: 'block'}, blocks)
      const {children} = await renderer.measure(box({display: 'block', width: UNLIMITED}, [column]), {fontFamilies})
      return (children[0]?.children ?? []).map(({width, height, runs}, index) => {
        // Wrapped text is narrower than the room that it was given.
        const used = Math.max(...runs.map((run) => run.x + run.width)) - Math.min(...runs.map(({x}) => x))
        return {width: Math.ceil(nodes[index]?.type === 'text' && used > 0 ? used : width), height: Math.ceil(height)}
      })
    },
    png(node, size) {
      const [width, height] = [Math.ceil(size.width), Math.ceil(size.height)]
      if (!(width <= MAX_WIDTH && height <= MAX_HEIGHT)) throw new Error('it would be too large to read on a phone')
      const edge = box({
        position: 'absolute',
        left: 0,
        top: 0,
        width,
        height,
        border: `2px solid ${RULE}`,
        borderRadius: 24
      })
      const page = box({...base, display: 'flex', position: 'relative', width, height, backgroundColor: PAPER}, [
        node,
        edge
      ])
      // Encoding is the dearest step, and its cost goes by the pixel.
      const pixels = Math.min(width, Math.max(PHONE_PIXELS, Math.ceil(width * LEAST_SCALE)))
      const devicePixelRatio = pixels / width
      const bitmap = {width: pixels, height: Math.round(height * devicePixelRatio), devicePixelRatio}
      return renderer.render(page, {...bitmap, format: 'png', fontFamilies})
    }
  }
}
