import type {Nodes} from 'mdast'
import {movePositions, type Point} from 'mdast-chat/internal'
import type {Lifted} from './source/output.js'

/** The parser did not see the bodies of fences. Move every position to where it is in the whole text. */
export function restorePositions(tree: Nodes, lifted: Map<number, Lifted>): undefined {
  if (lifted.size === 0) return
  const gaps = [...lifted.values()]

  function move(point: Point): Point {
    const {offset = 0} = point
    let low = 0
    for (let high = gaps.length; low < high; ) {
      const middle = (low + high) >> 1
      if ((gaps[middle] as Lifted).offset <= offset) low = middle + 1
      else high = middle
    }
    const gap = gaps[low - 1]
    return gap ? {line: point.line + gap.linesSoFar, column: point.column, offset: offset + gap.charactersSoFar} : point
  }

  movePositions(tree, move)
}
