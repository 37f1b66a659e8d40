import type {Say} from 'chat-sentences'
import {toolCall} from 'claude-code-output'
import {reveal} from 'claude-code-output/internal'
import {diffArrays} from 'diff'
import type {Mask} from 'mask-secrets'
import {clip, type Line} from '../card.js'
import type {Context} from './request.js'

/** How a request is put into words. */
export interface Voice {
  say: Say
  mask: Mask
}

const maxShortField = 200
/** Unchanged lines that are kept on each side of a change. */
const around = 3

export const code = (text: string, language?: string): Line => ({text: reveal(text), style: 'code', language})
export const oneLine = (text: string): string => reveal(text).replaceAll('\n', '⟨U+000A⟩')
const isShort = (text: string): boolean => text.length <= maxShortField && !text.includes('\n')

/** Every field of the input is shown. Short ones come first, so that a cut does not hide them. */
export function describeCall(tool: string, given: Record<string, unknown>, context: Context, voice: Voice): Line[] {
  const {say, mask} = voice
  const {kind} = toolCall(tool)
  const input = mask.input(given)
  const title = (text: string): Line => ({text: `🔐 ${text}`, style: 'title'})
  const {command, description = '', file_path: path, old_string: before, new_string: after, content} = input
  const others = (...shown: string[]) => otherFields(input, shown)

  if (kind === 'run' && typeof command === 'string' && command.trim() && typeof description === 'string') {
    const [main, rest] = [code(command, 'sh'), others('command', 'description')]
    // The model wrote the description, so it is no more than a claim.
    const words = clip(reveal(description.replace(/\s+/g, ' ').trim()), 200)
    const claim: Line[] = words ? [{text: words, style: 'small'}] : []
    return [title(say('askToRun')), ...(isShort(main.text) ? [main, ...rest] : [...rest, main]), ...claim]
  }
  if (kind === 'edit' && isPath(path) && typeof before === 'string' && typeof after === 'string') {
    const usual = input.replace_all === false ? ['replace_all'] : []
    const rest = others('file_path', 'old_string', 'new_string', ...usual)
    return [
      title(say('askToEdit')),
      code(oneLine(path)),
      ...rest,
      diffBlock(diff(linesOf(given.old_string, before), linesOf(given.new_string, after)))
    ]
  }
  if (kind === 'write' && isPath(path) && typeof content === 'string') {
    const added = content ? marked('+', content.replace(/\n$/, '').split('\n')) : []
    return [title(say('askToWrite')), code(oneLine(path)), ...others('file_path', 'content'), diffBlock(added)]
  }
  const name = oneLine(mask.machinery(tool))
  // A title need not name the tool.
  const head: Line[] = context.title?.trim()
    ? [title(oneLine(mask.machinery(context.title))), {text: name, style: 'small'}]
    : [title(say('askToUse', {tool: name}))]
  return [...head, ...others()]
}

const isPath = (path: unknown): path is string => typeof path === 'string' && path !== ''

/** The fields of a masked input that no other line shows. */
export function otherFields(input: object, shown: string[]): Line[] {
  const written = Object.entries(input)
    .filter(([key, value]) => value !== undefined && !shown.includes(key))
    .map(([key, value]) => ({
      label: `${reveal(/^[\w.$-]+$/.test(key) ? key : JSON.stringify(key))}:`,
      text: typeof value === 'string' && needsNoQuotes(value) ? value : JSON.stringify(value, undefined, 1)
    }))
  const short = written.filter(({text}) => isShort(text)).map(({label, text}) => `${label} ${text}`)
  return [
    ...(short.length > 0 ? [code(short.join('\n'))] : []),
    ...written.filter(({text}) => !isShort(text)).flatMap(({label, text}) => [{text: label}, code(text)])
  ]
}

/** Bare, the string "false" would read as the boolean, and " a" as "a". */
function needsNoQuotes(text: string): boolean {
  if (text.trim().includes('\n')) return true
  return text !== '' && text === text.trim() && !/^(?:true|false|null|\[\]|\{\}|".*"|-?\d+(?:\.\d+)?)$/.test(text)
}

const marked = (mark: string, lines: string[]): string[] =>
  lines.map((line) => (line ? `${mark} ${line}` : mark.trim()))

const diffBlock = (lines: string[]): Line => code(lines.join('\n') || '""', 'diff')

/** A line is compared as it is and shown masked, or a change from one key to another would look like none. */
interface EditedLine {
  real: string
  shown: string
}

function linesOf(text: unknown, masked: string): EditedLine[] {
  const real = String(text).split('\n')
  return masked ? masked.split('\n').map((shown, at) => ({real: real[at] ?? shown, shown})) : []
}

/** Long unchanged stretches are left out, or a cut could show nothing else. */
function diff(old: EditedLine[], next: EditedLine[]): string[] {
  const comparator = (one: EditedLine, other: EditedLine) => one.real === other.real && one.shown === other.shown
  // The time that a diff takes grows with the square of the changes.
  const changes = diffArrays(old, next, {comparator, maxEditLength: 200}) ?? [
    {value: old, removed: true, added: false},
    {value: next, removed: false, added: true}
  ]
  return changes.flatMap(({value, added, removed}, index) => {
    const texts = value.map(({shown}) => shown)
    if (added || removed) return marked(added ? '+' : '-', texts)
    const lines = marked(' ', texts)
    const head = index > 0 ? lines.slice(0, around) : []
    const tail = index === 0 || index < changes.length - 1 ? lines.slice(-around) : []
    return lines.length > 2 * around + 1 ? [...head, '⋮', ...tail] : lines
  })
}
