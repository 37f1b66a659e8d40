import {existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs'
import {dirname, join, resolve} from 'node:path'
import {AUTHOR, NAME, pluginFiles} from 'peter-claude-plugin/internal'
import {parseArguments, UsageError} from '../arguments.js'

const HELP = `Usage: peter plugin DIR

Writes a Claude Code plugin that draws replies in its terminal, and prints how to install it.
DIR is a new or empty folder, or one that this command wrote before.`

export async function run(args: string[]): Promise<number> {
  const parsed = parseArguments(args, {}, HELP)
  if (!parsed) return 0
  const [given, extra] = parsed.positionals
  if (!given || extra !== undefined)
    throw new UsageError('plugin takes one folder, such as: peter plugin ~/peter-plugin')
  const folder = resolve(given)
  if (existsSync(folder) && !isFree(folder))
    throw new UsageError(`"${given}" is not an empty folder, and does not hold this plugin. Name a new folder.`)

  for (const [name, text] of Object.entries(pluginFiles())) {
    mkdirSync(dirname(join(folder, name)), {recursive: true})
    writeFileSync(join(folder, name), text)
  }
  console.log(`Wrote the plugin to ${folder}. To install it:

  claude plugin marketplace add ${quoted(folder)}
  claude plugin install ${NAME}@${NAME}

To try it for one session:

  claude --plugin-dir ${quoted(folder)}`)
  return 0
}

/** Whether writing there can cost the user no file. */
function isFree(folder: string): boolean {
  if (!statSync(folder).isDirectory()) return false
  const manifest = join(folder, '.claude-plugin', 'plugin.json')
  // The name is not enough: anyone called Peter may have given it to a plugin of their own.
  if (existsSync(manifest)) return [NAME, AUTHOR].every((name) => readFileSync(manifest, 'utf8').includes(`"${name}"`))
  return readdirSync(folder).length === 0
}

function quoted(path: string): string {
  if (process.platform === 'win32') return `"${path}"`
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", String.raw`'\''`)}'`
}
