import {statSync} from 'node:fs'
import {writeFile} from 'node:fs/promises'
import {join} from 'node:path'
import {createTwoFilesPatch, FILE_HEADERS_ONLY} from 'diff'
import {parseArguments, UsageError} from '../arguments.js'
import {type Document, readDocument} from '../migrate/document.js'
import {type Change, plan} from '../migrate/plan.js'

const HELP = `Usage: peter migrate [DIR] [options]

Finds the formatting rules in a bot's CLAUDE.md and petersoul.md, and shows the diff
that moves them to RESPONSE.md. DIR defaults to the current folder.

  --write   apply the diff
  --check   exit with 1 while any rule remains`

const SOURCES = ['CLAUDE.md', 'petersoul.md']
const TARGET = 'RESPONSE.md'

export async function run(args: string[]): Promise<number> {
  const parsed = parseArguments(args, {write: {type: 'boolean'}, check: {type: 'boolean'}}, HELP)
  if (!parsed) return 0
  const {values, positionals} = parsed
  const [folder = '.', extra] = positionals
  if (extra !== undefined) throw new UsageError(`migrate takes one folder, not ${positionals.length}.`)
  if (values.write && values.check) throw new UsageError('--write and --check cannot be used together.')

  const sources = await readSources(folder)
  const changes = plan(sources, (await readDocument(folder, TARGET)) ?? {name: TARGET, text: ''})
  if (changes.length === 0) {
    console.error(`No formatting rules in ${sources.map(({name}) => name).join(' or ')}.`)
    return 0
  }

  process.stdout.write(changes.map(patch).join(''))
  if (!values.write) {
    console.error('Formatting rules remain. Run again with --write to move them.')
    return values.check ? 1 : 0
  }
  for (const {name, after} of changes) await writeFile(join(folder, name), after)
  console.error(`Wrote ${changes.map(({name}) => name).join(', ')}.`)
  return 0
}

async function readSources(folder: string): Promise<Document[]> {
  if (!statSync(folder, {throwIfNoEntry: false})?.isDirectory()) throw new Error(`${folder} is not a folder.`)
  const found = await Promise.all(SOURCES.map((name) => readDocument(folder, name)))
  const sources = found.filter((source) => source !== undefined)
  if (sources.length === 0) throw new Error(`${folder} has no ${SOURCES.join(' or ')}: name the bot's folder.`)
  for (const [index, name] of SOURCES.entries()) if (!found[index]) console.error(`There is no ${name} in ${folder}.`)
  return sources
}

function patch({name, text, after}: Change): string {
  const options = {context: 3, headerOptions: FILE_HEADERS_ONLY}
  return createTwoFilesPatch(`a/${name}`, `b/${name}`, text, after, undefined, undefined, options)
}
