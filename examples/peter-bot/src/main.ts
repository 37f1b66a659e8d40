import {mkdir} from 'node:fs/promises'
import {inspect} from 'node:util'
import {Events} from 'discord.js'
import {config} from 'dotenv'
import {createMask} from 'mask-secrets'
import {Bot} from './bot.js'
import {checkClaude} from './claude/process.js'
import {isInside} from './paths.js'
import {readSettings} from './settings.js'
import {upgrade} from './upgrade.js'

const advice: [RegExp, string][] = [
  [/invalid token/i, 'Discord refused DISCORD_TOKEN: reset it on the Bot page of the developer portal.'],
  [/disallowed intents/i, 'Turn on Message Content Intent on the Bot page of the developer portal.']
]

let mask = createMask()
const log = (line: string) => console.error(mask.machinery(line))
// Node would print the error whole, with each `cause` and the address of any request.
process.on('uncaughtException', (error) => {
  log(inspect(error, {maxStringLength: null}))
  process.exit(1)
})

try {
  config({quiet: true})
  const settings = readSettings(process.env)
  mask = createMask(settings.secrets)
  await mkdir(settings.workspace, {recursive: true})
  await checkClaude(settings)

  if (isInside(settings.workspace, settings.statePath))
    log(
      `The state file ${settings.statePath} and the channels’ files beside it are in Claude’s workspace: set PETER_STATE to a place outside it.`
    )

  const bot = new Bot(settings, console.error)
  await upgrade(settings, log)
  const {client} = bot
  for (const signal of ['SIGTERM', 'SIGINT'])
    process.on(signal, () => (bot.closing.aborted ? process.exit(1) : bot.close().then(() => process.exit(0))))
  client.once(Events.ClientReady, ({user}) => {
    const tools = mask.machinery(settings.tools.join(', ')) || 'none'
    console.log(`Ready as ${user.tag}. Tools: ${tools}. Workspace: ${settings.workspace}`)
  })
  await client.login(settings.token)
} catch (error) {
  const {message} = error as Error
  log(advice.find(([pattern]) => pattern.test(message))?.[1] ?? message)
  process.exit(1)
}
