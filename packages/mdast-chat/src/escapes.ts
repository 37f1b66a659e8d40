// Node's `stripVTControlCharacters` eats the text between a colour and a bell, and leaves a title that has a space.
const SEQUENCE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b(?:\][^\x07\x1b\n]*|[!-/]*[0-~])/g
const CONTROL = /[\0-\x08\x0e-\x1f\x7f-\x9f]/g

/** Text without a terminal's escape sequences and control characters. One that moves down a line leaves a space. */
export function stripEscapes(text: string): string {
  return text
    .replace(SEQUENCE, '')
    .replace(/[\v\f\x85]/g, ' ')
    .replace(CONTROL, '')
}
