import {translator} from 'chat-sentences'
import {createMask, type Mask} from 'mask-secrets'
import {replaceEach} from 'mask-secrets/internal'
import type {Options} from './options.js'
import {recorderFor} from './text/removals.js'
import {reveal, revealInProse} from './text/reveal.js'
import type {Reading, Removal, Turn} from './turn.js'

const CALL_LENGTH = 300
/** The most of each value that a notice shows. A question is shown whole. */
const LENGTHS: Record<string, number> = {detail: 200, message: 300, menu: 1000}
const STOPS_SHORT: Turn['state'][] = ['cut-off', 'interrupted', 'running', 'failed']

/** Put a reading into words. Every text for the reader is masked here, and only then cut, so no half of a key is left. */
export function toTurn({notice, request, ...reading}: Reading, options: Pick<Options, 'locale' | 'secrets'>): Turn {
  const masks: Removal[] = []
  const mask = createMask(options.secrets, recorderFor(masks))
  const quiet = createMask(options.secrets)
  const prose = (text: string): string => mask.prose(text, STOPS_SHORT.includes(reading.state))
  const call = (text: string): string => abridge(oneLine(mask.machinery(text)), CALL_LENGTH)
  const values = Object.entries(notice?.values ?? {}).map(([name, value]) => [
    name,
    typeof value === 'string' ? showValue(name, value, mask) : value
  ])
  const {answer, notes, tools, removed, warnings} = reading
  return {
    agent: 'Claude Code',
    ...reading,
    answer: prose(answer),
    ...(notes && {notes: notes.map(prose)}),
    ...(notice && {notice: translator(options.locale)(notice.key, Object.fromEntries(values))}),
    ...(request && {request: call(request)}),
    tools: tools.map((tool) => (tool.tried ? {...tool, tried: call(tool.tried)} : tool)),
    ...(warnings && {warnings: warnings.map(quiet.machinery)}),
    removed: [...removed.map(({rule, text}) => ({rule, text: quiet.machinery(text)})), ...masks]
  }
}

function showValue(name: string, value: string, mask: Mask): string {
  if (name === 'question') return replaceEach(revealInProse(mask.prose(value)), /\s+/g, () => ' ')
  const length = LENGTHS[name]
  if (!length) return value
  const line = oneLine(mask.machinery(value))
  return line.length > length ? `${line.slice(0, length).toWellFormed()}…` : line
}

/** A line break ends a command and a control character can hide one, so both stay visible. */
const oneLine = (text: string): string =>
  reveal(replaceEach(text, /(?:\r?\n)+|\t/g, (space) => (space === '\t' ? ' ' : ' ⏎ ')).trim())

/** A command in about `length` characters. Its end is kept, since a harmless start can lead to anything. */
export function abridge(command: string, length: number): string {
  if (command.length <= length) return command
  const half = Math.floor(length / 2)
  return `${command.slice(0, half).toWellFormed()} … ${command.slice(-half).toWellFormed()}`
}
