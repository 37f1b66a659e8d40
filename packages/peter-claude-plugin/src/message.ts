import {harmless} from 'remark-terminal/internal'
import {drawPiece, type Screen} from './draw.js'
import {asWritten} from './markdown.js'
import type {Piece} from './piece.js'
import {Splitter} from './splitter.js'

const toText = (lines: string[]): string => lines.map((line) => `${line}\n`).join('')

/** One message that is streaming. Its batches may overlap and overtake each other, and are read in order. */
export class Message {
  readonly #screen: Promise<Screen | undefined>
  readonly #wait: () => Promise<void>
  /** Gone after a fault: the rest is then shown as written. */
  #splitter: Splitter | undefined = new Splitter()
  /** The start of a line. Only another hook can leave one. */
  #partial = ''
  #next = 0
  readonly #waiting = new Map<number, () => void>()

  /** With no `screen`, nothing is drawn. `wait` resolves when a missing batch is no longer to be expected. */
  constructor(screen: Promise<Screen | undefined>, wait: () => Promise<void>) {
    this.#screen = screen
    this.#wait = wait
  }

  get isHolding(): boolean {
    return this.#partial !== '' || (this.#splitter?.heldLines.length ?? 0) > 0
  }

  /** What to show in place of a batch, or nothing to leave it as it is. */
  async show(index: number, text: string, final: boolean): Promise<string | undefined> {
    const screen = await this.#screen
    if (!screen) return
    if (index > this.#next && this.#splitter)
      await Promise.race([new Promise<void>((go) => this.#waiting.set(index, go)), this.#wait().catch(() => {})])

    const pieces = index === this.#next ? this.#split(text, final) : undefined
    const undrawn = pieces ? '' : asWritten(this.giveUp() + harmless(text))
    this.#next = Math.max(this.#next, index + 1)
    this.#waiting.get(this.#next)?.()
    this.#waiting.delete(index)
    // Claude Code keeps the batches in order on the screen, so a slow card need not hold up the next one here.
    return pieces ? toText((await Promise.all(pieces.map((piece) => drawPiece(piece, screen)))).flat()) : undrawn
  }

  /** Stop drawing, and return the held lines as they were written. */
  giveUp(): string {
    const held = toText(this.#splitter?.heldLines ?? []) + this.#partial
    this.#splitter = undefined
    this.#partial = ''
    return held
  }

  #split(text: string, final: boolean): Piece[] | undefined {
    const splitter = this.#splitter
    if (!splitter) return
    const [held, whole] = [splitter.heldLines, this.#partial + text]
    const lines = harmless(whole).split('\n')
    this.#partial = final && lines.at(-1) ? '' : (lines.pop() as string)
    try {
      return [...lines.flatMap((line) => splitter.push(line)), ...(final ? splitter.end() : [])]
    } catch {
      // Claude Code would show this batch by itself, but not the lines held from earlier ones.
      this.#splitter = undefined
      return [{kind: 'written', lines: [...held, ...lines].map(asWritten)}]
    }
  }
}
