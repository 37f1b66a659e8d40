/** Node's `stripVTControlCharacters` eats the text between a colour and a bell, and leaves a title that has a space. */
const ESCAPE = /\x1b(?:\][^\x07\x1b]*|\[[0-?]*[ -/]*[@-~]|[ -/]*[0-~])|[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]/g

/** Text without a terminal's escape sequences and control characters. */
export function stripEscapes(text: string): string {
  return text.replace(ESCAPE, '')
}
