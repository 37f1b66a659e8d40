// Where a `+` or a `-` that starts a line is no bullet. remark-chat-syntax knows this too, but needs the whole text.

export interface SignedLine {
  line: string
  /** It starts with a sign that belongs to its text. */
  isSign: boolean
}

/** An item that opens a fence is never one of these. */
const SIGNED = /^( *)([+-]) (?!.*(?:```|~~~))/
const FIGURE = /^ *(?:[+-] +)?\p{Sc}?\d[\d,. ]*%?$/u
/** Other lines with a `-` are nearly always items, and to hold them would hold up every list. */
const IN_DOUBT = /^ *(?:\+|- (?: |\p{Sc}?\d))/u
/** An opener that starts its line or follows a colon, with nothing or a formula after it. `$$` may also mean "dear". */
const MATH_OPENER = /(?:^|[:：]) *(\$\$|\\\[|\\begin\{[a-z]+\*?\})(?= *$|.{0,200}[=^\\{])/i

/** What would end the displayed maths that a line leaves open. */
export function mathCloser(text: string): string | undefined {
  const match = MATH_OPENER.exec(text)
  const closer = match?.[1]?.replace('[', ']').replace('begin', 'end')
  return match && closer && !text.includes(closer, match.index + match[0].length) ? closer : undefined
}

/** Holds lines that start with a sign, until they prove to be a list, a sum, or a mix of both signs. */
export class Signs {
  heldLines: string[] = []
  #run: {indent?: string; sign?: string; isMixed: boolean; isSum: boolean} | undefined
  #above = ''

  /** The lines that can be read, now that this one has come. */
  push(line: string): SignedLine[] {
    const [, indent, sign] = SIGNED.exec(line) ?? []
    const ended = indent === this.#run?.indent ? [] : this.end()
    const above = this.#above
    this.#above = line
    if (!sign) return [...ended, {line, isSign: false}]

    this.#run ??= {indent, sign, isMixed: false, isSum: FIGURE.test(above) && !SIGNED.test(above)}
    const run = this.#run
    run.isMixed ||= sign !== run.sign
    run.isSum &&= FIGURE.test(line)
    this.heldLines.push(line)
    return !run.isMixed && IN_DOUBT.test(line) ? ended : [...ended, ...this.#release(run.isMixed)]
  }

  end(): SignedLine[] {
    const isSum = this.#run?.isSum ?? false
    this.#run = undefined
    return this.#release(isSum)
  }

  #release(isSign: boolean): SignedLine[] {
    return this.heldLines.splice(0).map((line) => ({line, isSign}))
  }
}
