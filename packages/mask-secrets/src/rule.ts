/** What stands in a secret's place. It is markup in no chat, and needs no translation. */
export const MASK = '••••'

/** What a rule may ask about the text that it is masking. */
export interface Scene {
  /** The text is a command, a tool's input, an error or a diff, and no prose. */
  machinery: boolean
  /** Whether a shell would certainly open a string at this index. */
  opensQuote(index: number): boolean
  /** Whether the text reads this variable, as `$NAME`. */
  reads(name: string): boolean
}

/** One kind of secret. */
export interface Rule {
  /** Its id in `removed`. */
  id: string
  /** Global. It ends with the group `secret`, and what comes before that is kept. */
  pattern: RegExp
  /** What to show for the secret: itself, if it proves to be none. */
  show(secret: string, match: RegExpExecArray, scene: Scene): string
}
