import {byId, setText} from './elements.js'

// A browser lays out all of a text area at every change, on the page's own thread.
const MAX_CHARACTERS = 50_000
const MAX_LINES = 1000
const EXCERPT = 3000

const fits = (text: string): boolean =>
  text.length <= MAX_CHARACTERS && text.split(/\r\n?|\n/, MAX_LINES + 1).length <= MAX_LINES

/**
 * The input. It is kept apart from its text area, which cannot hold a long text, and turns the carriage returns of a
 * terminal stream into line feeds. `onEdit` hears whether all of the text was replaced.
 */
export function createEditor(onEdit: (isNew: boolean) => void) {
  const area = byId<HTMLTextAreaElement>('text')
  let text = ''
  let replacesAll = false

  function set(value: string): void {
    text = value
    area.readOnly = !fits(value)
    area.value = area.readOnly ? `${value.slice(0, EXCERPT).toWellFormed()}…` : value
    area.scrollTo(0, 0)
    setWrap()
    const size = `${value.length.toLocaleString('en')} characters`
    setText(
      'held',
      area.readOnly ? `All ${size} are rendered, but that is too long to edit here. Paste over it, or press Clear.` : ''
    )
  }

  /** Wrapping would scramble a terminal's boxes, and run events together. */
  function setWrap(): void {
    area.classList.toggle('unwrapped', /^ *[\u2500-\u257f]|^\{"/m.test(area.value))
  }

  /** The browser inserts what it can keep as it is, so that undo works. */
  function insert(event: Event, added: string): void {
    const {value, selectionStart, selectionEnd, readOnly} = area
    const whole = readOnly ? added : value.slice(0, selectionStart) + added + value.slice(selectionEnd)
    replacesAll = whole === added
    if (!readOnly && fits(whole) && !/\r(?!\n)/.test(added)) return
    event.preventDefault()
    set(whole)
    onEdit(replacesAll)
  }

  area.addEventListener('paste', (event) => {
    const pasted = event.clipboardData?.getData('text/plain')
    if (pasted) insert(event, pasted)
  })
  area.addEventListener('beforeinput', (event) => {
    // A phone's keyboard pastes with no paste event.
    if (event.data && event.data.length > 1 && !area.readOnly) insert(event, event.data)
    else replacesAll = area.selectionEnd - area.selectionStart === area.value.length
  })
  area.addEventListener('input', () => {
    text = area.value
    setWrap()
    onEdit(replacesAll)
  })

  return {get: (): string => text, set, focus: (): void => area.focus()}
}
