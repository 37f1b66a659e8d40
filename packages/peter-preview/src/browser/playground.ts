import {type Chat, INPUT_FILE, type Job} from '../playground/job.js'
import type {Data} from '../playground/page.js'
import {createEditor} from './editor.js'
import {byId, setText} from './elements.js'
import {offerCopy, save} from './export.js'
import {onIncoming} from './incoming.js'
import {createRenderer} from './renderer.js'
import {copyOf, setWidth, show, showError} from './view.js'

const {samples, worker}: Data = JSON.parse(byId('data').textContent ?? '')
const form = byId<HTMLFormElement>('form')
const picker = byId<HTMLSelectElement>('sample')
const prompt = byId<HTMLInputElement>('prompt')
const field = (name: string): Element & {value: string} => form.elements.namedItem(name) as HTMLInputElement
const editor = createEditor(edited)

/** The reader's own text, which is kept while they look at samples. */
let draft = {prompt: '', input: ''}
/** The prompt that came with a sample. It does not belong to any other input. */
let lent: string | undefined
let asked = 0

const request = createRenderer(worker, async (outcome, isLast) => {
  const answers = asked
  if ((await show(outcome)) && isLast && answers === asked) byId('result').ariaBusy = 'false'
})

function update(): void {
  if (picker.value === '') draft = {prompt: prompt.value, input: editor.get()}
  const off = [...form.querySelectorAll<HTMLInputElement>('[role=switch]:not(:checked)')]
  const [from, notes, timeZone] = ['from', 'notes', 'timeZone'].map((name) => field(name).value.trim() || undefined)
  const changed = off.length + [from, notes].filter(Boolean).length
  setText('changed', changed > 0 ? ` · ${changed} changed` : '')
  const options = {
    prompt: prompt.value.trim() || undefined,
    from,
    notes,
    // To the minute, so that the code does not change at every key.
    now: new Date(new Date().setSeconds(0, 0)),
    timeZone,
    ...Object.fromEntries(off.map(({name}) => [name, false]))
  } as Job['options']
  asked++
  byId('result').ariaBusy = 'true'
  request({input: editor.get(), options, chat: field('chat').value as Chat})
}

function edited(isNew: boolean): void {
  if (isNew && prompt.value === lent) prompt.value = ''
  picker.value = ''
  update()
}

function replace(text: string): void {
  editor.set(text)
  edited(true)
}

function pick(): void {
  const sample = picker.value === '' ? undefined : samples[Number(picker.value)]
  lent = sample?.prompt
  prompt.value = (sample ?? draft).prompt
  editor.set((sample ?? draft).input)
  update()
}

const fit = (): void => setWidth(field('width').value)

form.addEventListener('submit', (event) => event.preventDefault())
form.addEventListener('input', ({target}) => {
  const {name} = target as HTMLInputElement
  if (name === 'width') fit()
  // Half of a zone's name is no zone.
  else if (target === prompt || (name && name !== 'timeZone')) update()
})
form.addEventListener('change', ({target}) => {
  if (target === picker) pick()
  else if (target === field('timeZone')) update()
})
byId('clear').addEventListener('click', () => {
  replace('')
  editor.focus()
})
byId('save').addEventListener('click', () => save(INPUT_FILE, editor.get()))
for (const id of ['bodies', 'code'] as const) offerCopy(id, () => copyOf(id))
onIncoming(replace, showError)
addEventListener('resize', fit)

const isWide = matchMedia('(min-width: 900px)').matches
byId<HTMLDetailsElement>('settings').open = isWide
field('width').value = isWide ? 'desktop' : 'phone'
field('timeZone').value = new Intl.DateTimeFormat().resolvedOptions().timeZone ?? ''
picker.value = '0'
fit()
pick()
