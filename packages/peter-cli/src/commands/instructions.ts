import {instructions} from 'remark-preset-peter'
import {parseArguments, UsageError} from '../arguments.js'

const HELP = `Usage: peter instructions [options]

Prints text for the model's system prompt, on how to write replies for Discord.

  --no-rich-fences   leave out the charts and diagrams, for a bot that does not draw them`

export async function run(args: string[]): Promise<number> {
  const parsed = parseArguments(args, {'no-rich-fences': {type: 'boolean'}}, HELP)
  if (!parsed) return 0
  const [extra] = parsed.positionals
  if (extra !== undefined) throw new UsageError(`instructions takes only options, not "${extra}".`)
  process.stdout.write(instructions({richFences: !parsed.values['no-rich-fences']}))
  return 0
}
