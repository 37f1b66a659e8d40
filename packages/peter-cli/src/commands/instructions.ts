import {instructions} from 'remark-preset-peter'
import {parseArguments, UsageError} from '../arguments.js'
import {platformNamed} from '../platforms.js'

const HELP = `Usage: peter instructions [options]

Prints text for the model's system prompt, on how to write replies for a chat.

  --to PLATFORM      discord (default), slack or telegram
  --no-rich-fences   leave out the charts and diagrams, for a bot that does not draw them`

export async function run(args: string[]): Promise<number> {
  const parsed = parseArguments(args, {to: {type: 'string'}, 'no-rich-fences': {type: 'boolean'}}, HELP)
  if (!parsed) return 0
  const [extra] = parsed.positionals
  if (extra !== undefined) throw new UsageError(`instructions takes only options, not "${extra}".`)
  const to = platformNamed(parsed.values.to ?? 'discord')
  process.stdout.write(instructions({to, richFences: !parsed.values['no-rich-fences']}))
  return 0
}
