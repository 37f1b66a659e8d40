import {readMark} from 'remark-rich-fences/internal'
import type {Item} from './containers.js'
import type {Piece} from './piece.js'

/** Holds the list under a VERIFY label. Its marks are coloured only if every item is flat and has one. */
export class Checks {
  #held: Piece[] = []
  #isPlain = false

  get heldLines(): string[] {
    return this.#held.flatMap(({lines}) => lines)
  }

  /** What can be shown, now that these pieces have come. */
  pass(pieces: Piece[]): Piece[] {
    return pieces.flatMap((piece) => {
      if (piece.kind === 'written' && piece.lines.join('') === '')
        return this.#held.length > 0 ? this.#hold(piece) : piece
      const item = piece.kind === 'written' ? undefined : piece.around[0]
      // Only code in the item is written while the list is open.
      if (piece.kind !== 'written' && (item?.type !== 'item' || item.role !== 'verify')) return [...this.end(), piece]
      if (piece.kind === 'block' && piece.around.length === 1 && !this.#isPlain) {
        if ((item as Item).continues ? this.#held.at(-1)?.kind === 'block' : readMark(piece.text))
          return this.#hold(piece)
      }
      return [...this.#giveUp(item !== undefined), piece]
    })
  }

  end(): Piece[] {
    const held = this.#held
    this.#held = []
    this.#isPlain = false
    return held.map((piece) => {
      if (piece.kind !== 'block') return piece
      const item = piece.around[0] as Item
      const {role = 'passed', rest = piece.text} = (!item.continues && readMark(piece.text)) || {}
      return {...piece, around: [{...item, role}], text: rest.trimStart()}
    })
  }

  #hold(piece: Piece): [] {
    this.#held.push(piece)
    return []
  }

  #giveUp(isInList: boolean): Piece[] {
    const held = this.#held
    this.#isPlain ||= isInList || held.length > 0
    this.#held = []
    return held
  }
}
