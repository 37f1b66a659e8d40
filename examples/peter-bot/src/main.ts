import {mkdir} from 'node:fs/promises'
import {Events} from 'discord.js'
import {config} from 'dotenv'
import {Bot} from './bot.js'
import {checkClaude} from './claude/process.js'
import {isInside} from './paths.js'
import {readSettings} from './settings.js'
import {upgrade} from './upgrade.js'

const advice: [RegExp, string][] = [
  [/invalid token/i, 'Discord refused DISCORD_TOKEN: reset it on the Bot page of the developer portal.'],
  [/disallowed intents/i, 'Turn on Message Content Intent on the Bot page of the developer portal.']
]

try {
  config({quiet: true})
  const settings = readSettings(process.env)
  const log = (line: string) => console.error(line.replaceAll(settings.token, '[token]'))
  await mkdir(settings.workspace, {recursive: true})
  await checkClaude(settings)

  if (isInside(settings.workspace, settings.statePath))
    log(
      `The state file ${settings.statePath} and the channels’ files beside it are in Claude’s workspace: set PETER_STATE to a place outside it.`
    )

  const bot = new Bot(settings, log)
  await upgrade(settings, log)
  const {client} = bot
  for (const signal of ['SIGTERM', 'SIGINT'])
    process.on(signal, () => (bot.closing.aborted ? process.exit(1) : bot.close().then(() => process.exit(0))))
  client.once(Events.ClientReady, ({user}) => {
    console.log(`Ready as ${user.tag}. Tools: ${settings.tools.join(', ') || 'none'}. Workspace: ${settings.workspace}`)
  })
  await client.login(settings.token)
} catch (error) {
  const {message} = error as Error
  console.error(advice.find(([pattern]) => pattern.test(message))?.[1] ?? message)
  process.exit(1)
}
