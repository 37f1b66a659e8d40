import {statSync} from 'node:fs'
import {type ParseArgsConfig, parseArgs} from 'node:util'
import remarkLocalFiles from 'remark-local-files'
import remarkPictures from 'remark-pictures'
import type {Options} from 'remark-preset-peter'
import {ownSecrets} from './own-secrets.js'

/** The command line is wrong. It exits with 2. */
export class UsageError extends Error {}

type Flags = NonNullable<ParseArgsConfig['options']>
type Parsed<Own extends Flags> = ReturnType<typeof parseArgs<{options: Own; allowPositionals: true}>>

/** Parse a command's arguments. With `--help` it prints `help` and returns nothing. */
export function parseArguments<const Own extends Flags>(
  args: string[],
  flags: Own,
  help: string
): Parsed<Own> | undefined {
  // A prompt may itself start with dashes, as `--raw` does.
  const joined = args.flatMap((arg, index) => {
    if (args[index - 1] === '--prompt') return []
    return arg === '--prompt' && index + 1 < args.length ? [`--prompt=${args[index + 1]}`] : [arg]
  })
  if (joined.includes('--help') || joined.includes('-h')) {
    console.log(help)
    return undefined
  }
  try {
    return parseArgs({args: joined, options: flags, allowPositionals: true})
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split(/\. |\.?\n/, 1)[0]}. See --help.`)
  }
}

/** The flags of every command that renders. */
export const RENDER_FLAGS = {
  prompt: {type: 'string'},
  from: {type: 'string'},
  columns: {type: 'string'},
  notes: {type: 'string'},
  'time-zone': {type: 'string'},
  now: {type: 'string'},
  'table-width': {type: 'string'},
  locale: {type: 'string'},
  files: {type: 'string'},
  pictures: {type: 'boolean'},
  'no-mask': {type: 'boolean'}
} as const

export const RENDER_HELP = `  --prompt TEXT      what the user asked
  --from FORMAT      auto (default), markdown, terminal, json or stream-json
  --columns N        the terminal's width, for a screen (default: inferred)
  --notes PLACE      text between tool calls: after the answer (default), inline or none
  --time-zone ZONE   the reader's time zone, such as Europe/London
  --now TIME         the time of the reply, in ISO 8601 with an offset (default: now)
  --table-width N    the widest table to draw as a grid (default: 42, for a phone)
  --locale TAG       the language of peter's own sentences: en (default), de, es, fr, ja or zh
  --files DIR        attach the files that the reply names, from this folder only
  --pictures         draw wide tables, charts, diagrams and maths as pictures
  --no-mask          leave keys and passwords as they are`

export function toRenderOptions(values: Parsed<typeof RENDER_FLAGS>['values']): Options {
  const width = toNumber('table-width', values['table-width'])
  const plugins: Options['plugins'] = values.pictures ? [remarkPictures] : []
  if (values.files !== undefined) plugins.push([remarkLocalFiles, {root: toFolder(values.files)}])
  return {
    prompt: values.prompt,
    from: values.from?.toLowerCase() as Options['from'],
    columns: toNumber('columns', values.columns),
    notes: values.notes?.toLowerCase() as Options['notes'],
    timeZone: values['time-zone'],
    locale: values.locale,
    now: values.now === undefined ? new Date() : toDate(values.now),
    tableToEmbed: width === undefined ? undefined : {width},
    secrets: values['no-mask'] ? false : ownSecrets(),
    plugins
  }
}

function toFolder(path: string): string {
  if (statSync(path, {throwIfNoEntry: false})?.isDirectory()) return path
  throw new UsageError(`--files takes a folder, and "${path}" is not one.`)
}

export function toNumber(flag: string, value: string | undefined): number | undefined {
  if (value !== undefined && !/^\d+$/.test(value))
    throw new UsageError(`--${flag} takes a whole number, not "${value}".`)
  return value === undefined ? undefined : Number(value)
}

/** Without an offset, the same text would be another moment on another machine. */
export function toDate(value: string): Date {
  const date = new Date(/^\d{4}-\d\d-\d\d[T ].*(?:Z|[+-]\d\d:?\d\d)$/i.test(value) ? value : Number.NaN)
  if (Number.isNaN(date.getTime()))
    throw new UsageError(`"now" takes a time with an offset, such as 2026-03-01T09:00Z, not "${value}".`)
  return date
}
