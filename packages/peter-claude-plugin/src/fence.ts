import {mayBeDrawn} from 'remark-rich-fences/internal'
import {type Container, continued, indentOf, marginOf, type Placed, stayIn} from './containers.js'
import {type Piece, written} from './piece.js'

const OPENER = /^( *)(?:(`{3,})([^`]*)|(~{3,})(?!~)(.*))$/
/** A workflow fence has one line, but blank ones may stand around it. */
const MAX_WORKFLOW_LENGTH = 2000

export const opensFence = (text: string): boolean => OPENER.test(text)

/** An open fence. Its lines are held for as long as it may become a drawing. */
export class Fence {
  isClosed = false
  readonly #around: Container[]
  readonly #inside: Container[]
  readonly #indent: number
  readonly #marker: string
  readonly #info: string
  #held: {lines: string[]; body: string[]; pieces: Piece[]; filled: number; length: number} | undefined

  constructor({around, text}: Placed) {
    const [, margin = '', ticks, tickInfo, tildes = '', tildeInfo = ''] = OPENER.exec(text) ?? []
    this.#around = around
    this.#inside = continued(around)
    this.#indent = margin.length
    this.#marker = ticks ?? tildes
    this.#info = (tickInfo ?? tildeInfo).trim()
    this.#held = {lines: [], body: [], pieces: [], filled: 0, length: -1}
  }

  get #lang(): string {
    return this.#info.split(/\s/, 1)[0] as string
  }

  get #isQuoted(): boolean {
    return this.#around.some(({type}) => type === 'quote')
  }

  get heldLines(): string[] {
    return this.#held?.lines ?? []
  }

  open(line: string): Piece[] {
    const around = this.#around
    if (around.length === 0) return this.#hold(line, [written(line)])
    if (this.#isQuoted) return this.#hold(line, [{kind: 'literal', lines: [line], around, text: this.#info}])
    const hasMarker = around.some((item) => item.type === 'item' && !item.continues)
    const marker: Piece[] = hasMarker ? [{kind: 'literal', lines: [], around, text: ''}] : []
    return this.#hold(line, [...marker, written(this.#marker + this.#info)])
  }

  /** What can be shown after this line, or nothing if the line has left the fence's quote. */
  push(line: string): Piece[] | undefined {
    const {kept, text: inner} = stayIn(this.#around, line)
    if (this.#around.slice(kept).some(({type}) => type === 'quote')) return
    const isTop = this.#around.length === 0
    const text = inner.slice(Math.min(indentOf(inner), this.#indent))
    const bare = text.trim()
    this.isClosed = indentOf(isTop ? inner : text) < 4 && bare.startsWith(this.#marker) && /^(?:`+|~+)$/.test(bare)
    if (this.isClosed) return this.#close(line, isTop ? [written(line)] : this.#isQuoted ? [] : [written(this.#marker)])

    if (isTop) return this.#hold(line, [written(line)], text)
    if (this.#isQuoted) return this.#hold(line, [{kind: 'literal', lines: [line], around: this.#inside, text}], text)
    // The item's marker is drawn, so to Claude Code the fence is outside any list. It still colours the code.
    return this.#hold(line, [written(' '.repeat(marginOf(this.#around)) + text)], text)
  }

  /** The held lines, as code. */
  release(): Piece[] {
    const pieces = this.#held?.pieces ?? []
    this.#held = undefined
    return pieces
  }

  #hold(line: string, pieces: Piece[], text?: string): Piece[] {
    const held = this.#held
    if (!held) return pieces
    held.lines.push(line)
    held.pieces.push(...pieces)
    if (text !== undefined) {
      held.body.push(text)
      held.length += text.length + 1
      if (text.trim()) held.filled++
    }
    const isCard = this.#lang.toLowerCase() === 'workflow' && held.filled <= 1 && held.length <= MAX_WORKFLOW_LENGTH
    return isCard || mayBeDrawn(this.#lang, held.filled, held.length) ? [] : this.release()
  }

  #close(line: string, closer: Piece[]): Piece[] {
    if (!this.#held) return closer
    const {lines, body} = this.#held
    const [lang, meta] = [this.#lang, this.#info.slice(this.#lang.length).trim()]
    const otherwise = [...this.release(), ...closer]
    return [
      {kind: 'fence', lines: [...lines, line], around: this.#around, lang, meta, text: body.join('\n'), otherwise}
    ]
  }
}
