/** The body of a fence, which the parser is spared. */
export interface Lifted {
  value: string
  /** `unfenced` code had no fence in the input, and `text` is to be shown as it is. */
  origin: 'fence' | 'unclosed' | 'unfenced' | 'text'
  /** Where the body would be in the skeleton. */
  offset: number
  /** How much has been lifted up to and including this body. */
  charactersSoFar: number
  linesSoFar: number
}

/** The repaired markdown, built twice: whole, and as a skeleton without the bodies of fences. */
export class Output {
  readonly lifted = new Map<number, Lifted>()
  readonly whole: string[] = []
  readonly skeleton: string[] = []
  /** Sizes of the skeleton at which it held all of the input but its last `unread` lines. */
  readonly marks: {size: number; unread: number}[] = []
  size = 0
  /** How many lines are shown as written. They are not in the skeleton, but are prose to every later step. */
  asWritten = 0
  private characters = 0

  add(line: string): void {
    this.whole.push(line)
    this.skeleton.push(line)
    this.size += line.length + 1
  }

  mark(unread: number | undefined): void {
    if (unread !== undefined) this.marks.push({size: this.size, unread})
  }

  /** End the block before, if there is one. */
  separate(): void {
    if (this.skeleton.at(-1)?.trim()) this.add('')
  }

  /** Add a fence. `prefix` is what comes before it on its line: indentation, and perhaps a list marker. */
  fence(prefix: string, info: string, body: string[], origin: Lifted['origin']): void {
    const value = body.join('\n')
    const indent = prefix.replace(/\S/g, ' ')
    const character = info.includes('`') ? '~' : '`'
    const runs = value.match(character === '`' ? /`{3,}/g : /~{3,}/g) ?? []
    const marker = character.repeat(
      Math.min(
        100,
        runs.reduce((longest, run) => Math.max(longest, run.length + 1), 3)
      )
    )

    this.add(prefix + marker + info)
    for (const line of body) {
      this.whole.push(line && indent + line)
      this.characters += (line && indent + line).length + 1
    }
    if (origin === 'text') this.asWritten += body.length
    const linesSoFar = this.whole.length - this.skeleton.length
    this.lifted.set(this.skeleton.length, {
      value,
      origin,
      offset: this.size,
      charactersSoFar: this.characters,
      linesSoFar
    })
    this.add(indent + marker)
  }
}
