import type {Role} from 'mdast-chat'
import {CLOSER, isBullet, isMarked, roleOf} from 'remark-rich-fences/internal'
import {Checks} from './checks.js'
import {type Container, continued, indentOf, isRule, type Placed, place, stayIn} from './containers.js'
import {Fence, opensFence} from './fence.js'
import {type Leaf, type Piece, written} from './piece.js'
import {mathCloser, type SignedLine, Signs} from './signs.js'
import {startTable, withRow} from './table.js'

const HEADING = /^ *#{1,6}(?: |$)/
/** A style that is still open after this many lines was not meant as one. */
const MAX_STYLED_LINES = 6

const withoutBold = (text: string): string => text.trimStart().replaceAll('**', '')
const isDelimiter = (text: string): boolean => /^[|:\s-]+$/.test(text) && text.includes('|') && text.includes('-')
const isLineOfItsOwn = (text: string): boolean => HEADING.test(text) || isRule(text) || opensFence(text)

/** Whether a style or a code span opens in a text and does not close. */
function leavesStyleOpen(text: string): boolean {
  const bare = text.replace(/\\.|``.*?``|`[^`]*`/gs, 'x')
  const unclosed = (marker: RegExp, opener: RegExp) => (bare.match(marker)?.length ?? 0) % 2 === 1 && opener.test(bare)
  return (
    bare.includes('`') ||
    unclosed(/\*+/g, /(?:^|\s)\*{1,3}\p{L}/u) ||
    unclosed(/(?<![\p{L}\d_])_+|(?<!_)_+(?![\p{L}\d_])/gu, /(?:^|\s)_{1,2}\p{L}/u)
  )
}

/**
 * Cuts a reply into pieces, a line at a time. A parser needs the whole text, and changes its mind about lines that
 * have been shown. This holds a line only while a later one could change how it looks.
 */
export class Splitter {
  #open: Container[] = []
  #fence: Fence | undefined
  /** A table, a line that may head one, or lines in which a style is open. */
  #held: (Leaf & {isTable?: boolean}) | undefined
  readonly #checks = new Checks()
  readonly #signs = new Signs()
  /** What ends the displayed maths that is open. */
  #mathCloser: string | undefined
  /** The role of the label that the next list belongs to. */
  #label: Role | undefined
  /** The last line was a paragraph's, and whether that has lines that start with symbols. */
  #paragraph: {hasBullets: boolean} | undefined

  get heldLines(): string[] {
    return [
      ...this.#checks.heldLines,
      ...(this.#held?.lines ?? []),
      ...(this.#fence?.heldLines ?? []),
      ...this.#signs.heldLines
    ]
  }

  push(line: string): Piece[] {
    const inFence = this.#fence?.push(line)
    const unclosed = inFence ? [] : (this.#fence?.release() ?? [])
    if (!inFence || this.#fence?.isClosed) this.#fence = undefined
    if (inFence) return this.#checks.pass(inFence)
    return [...this.#checks.pass(unclosed), ...this.#signs.push(line).flatMap((next) => this.#read(next))]
  }

  /** All that is still held, at the end of the reply. */
  end(): Piece[] {
    const signed = this.#signs.end().flatMap((next) => this.#read(next))
    const rest = this.#checks.pass([...this.#release(), ...(this.#fence?.release() ?? [])])
    return [...signed, ...rest, ...this.#checks.end()]
  }

  #read({line, isSign}: SignedLine): Piece[] {
    const inner = stayIn(this.#open, line)
    // Maths that is never closed must not cost the rest of the reply its drawing.
    const closer = inner.text.trim() && !opensFence(inner.text) ? this.#mathCloser : undefined
    const placed = closer || isSign ? inner : this.#place(line)
    const {around, text} = placed
    this.#mathCloser = closer ? (text.includes(closer) ? undefined : closer) : mathCloser(text)

    let pieces: Piece[]
    if (closer || (this.#mathCloser && /^ *[$\\]/.test(text)))
      pieces = [...this.#release(), {kind: 'math', lines: [line], around, text}]
    else if (isSign)
      pieces = [...this.#release(), {kind: 'block', lines: [line], around, text: `\\${text.trimStart()}`}]
    else pieces = this.#extend(line, placed) ?? [...this.#release(), ...this.#start(line, placed)]
    this.#open = continued(around)
    const shown = this.#checks.pass(pieces)
    return text.trim() && around[0]?.type !== 'item' ? [...shown, ...this.#checks.end()] : shown
  }

  #place(line: string): Placed {
    const placed = place(this.#open, line)
    const {around, kept, text} = placed
    const [outer] = around
    if (kept === 0 && outer?.type === 'item' && (this.#label === 'open' || this.#label === 'verify'))
      outer.role = this.#label
    // A paragraph's next line needs no indent. A label, a closer or a table under a list is meant to end it.
    const isLazy = this.#paragraph && kept === around.length && kept < this.#open.length && text.trim()
    const bare = withoutBold(text)
    if (!isLazy || isLineOfItsOwn(text) || roleOf(bare) || CLOSER.test(bare) || bare.startsWith('|')) return placed
    return {around: this.#open, kept: this.#open.length, text}
  }

  /** Add a line to the held ones, if it belongs with them. */
  #extend(line: string, {around, kept, text}: Placed): Piece[] | undefined {
    const held = this.#held
    if (!held || kept < around.length || kept < held.around.length || !text.trim() || isLineOfItsOwn(text)) return
    const startsTable = held.lines.length === 1 && held.text.includes('|') && isDelimiter(text)
    const isText = !text.includes('|') && !isMarked(withoutBold(text))
    if (held.isTable ? !text.includes('|') : !startsTable && !(isText && leavesStyleOpen(held.text))) return

    held.lines.push(line)
    if (startsTable) {
      Object.assign(held, {kind: 'block', isTable: true, table: startTable(held.text, text)})
      this.#paragraph = undefined
    } else held.table &&= withRow(held.table, text)
    held.text += `\n${text.trimStart()}`
    return held.isTable || (leavesStyleOpen(held.text) && held.lines.length < MAX_STYLED_LINES) ? [] : this.#release()
  }

  #release(): Piece[] {
    const held = this.#held
    this.#held = undefined
    return held ? [held] : []
  }

  #start(line: string, placed: Placed): Piece[] {
    const {around, kept, text} = placed
    const paragraph = kept === around.length && kept === this.#open.length ? this.#paragraph : undefined
    const leaf = (kind: Leaf['kind'], own = text.trimStart()): Leaf => ({kind, lines: [line], around, text: own})
    this.#paragraph = undefined
    if (!text.trim())
      return [kept === around.length && around.every(({type}) => type === 'item') ? written('') : leaf('literal')]

    const bare = withoutBold(text)
    if (around[0]?.type !== 'item') this.#label = around.length === 0 ? roleOf(bare) : undefined
    const isIndented = indentOf(text) >= 4 && !(around.length > 0 && opensFence(text))
    if (isIndented && !paragraph) return [leaf('literal', text)]
    if (opensFence(text) && !isIndented) {
      this.#fence = new Fence(placed)
      return this.#fence.open(line)
    }
    // The title above it has been shown.
    if (/^ *={3,} *$/.test(text) || isRule(text)) return [leaf('block', '---')]
    if (HEADING.test(text)) return [leaf('block')]

    this.#paragraph = {hasBullets: paragraph?.hasBullets || isBullet(bare)}
    const isDrawn = around.length > 0 || roleOf(bare) || CLOSER.test(bare) || (isMarked(bare) && !paragraph?.hasBullets)
    const piece = leaf(isDrawn ? 'block' : 'prose')
    if (!text.includes('|') && !leavesStyleOpen(text)) return [piece]
    this.#held = piece
    return []
  }
}
