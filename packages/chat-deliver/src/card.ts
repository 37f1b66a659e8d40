/** Text that must show as written: nothing in it is markup, a link or a mention. Only `code` spans lines. */
export interface Line {
  text: string
  style?: 'title' | 'small' | 'code'
  /** Of `code`. */
  language?: string
}

export interface Button {
  /** At most 64 bytes. It comes back as the `id` of a press. */
  id: string
  /** At most 40 characters. */
  label: string
  style?: 'primary' | 'danger'
  /** It asks for text. A press that brings the text needs no form first. */
  takesText?: boolean
}

/** A message of the library's own: a status, a request or a notice. */
export interface Card<Message> {
  lines: readonly Line[]
  /** The end of the answer so far. Draw the last that the chat can show in an edit, before `footer`. */
  preview?: readonly Message[]
  /** Small print that ends the card. */
  footer?: string
  /** At most 25. An edit to a card with none must remove those that were there. */
  buttons: readonly Button[]
}

/** `text` on one line of at most `length` characters. */
export function clip(text: string, length: number): string {
  const line = text.trim().replace(/\s+/g, ' ')
  const characters = [...line.slice(0, length * 4)]
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : characters.join('')
}
