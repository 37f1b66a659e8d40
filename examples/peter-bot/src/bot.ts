import {atMost} from 'chat-deliver'
import {Client, Events, type Interaction, MessageFlags, Partials} from 'discord.js'
import {alertReactions, handleAnswer} from 'discord-deliver'
import {catchUp, ownUp, ownUpToTasks} from './catch-up.js'
import {Pool} from './claude/pool.js'
import {commandData, isCommand, runCommand} from './commands.js'
import {Conversations, type Host} from './conversations.js'
import {takeMessage, takeReaction} from './inbox.js'
import {pressButton} from './reminders/buttons.js'
import {fire, ownUpToPrompts} from './reminders/fire.js'
import {pickToCancel} from './reminders/listing.js'
import {Schedule} from './reminders/schedule.js'
import type {Settings} from './settings.js'
import {State} from './state.js'
import {Tasks} from './tasks.js'
import {type Words, wordsIn} from './words.js'

/** How long stopped turns get to say so. Discord may be down, and a service manager will not wait. */
const lastWordsMs = 7000

/** Holds the parts, and hands Discord's events to them. */
export class Bot implements Host {
  readonly client: Client
  readonly state: State
  readonly tasks: Tasks
  readonly words: Words
  readonly log: (line: string) => void
  readonly pool: Pool
  readonly conversations: Conversations = new Conversations(this)
  readonly schedule: Schedule = new Schedule(this, (entry, isLate) => fire(this, entry, isLate))
  private readonly shutdown = new AbortController()
  readonly closing: AbortSignal = this.shutdown.signal
  /** New messages wait for the missed ones, which come before them. */
  private caughtUp: Promise<unknown> = Promise.resolve()

  constructor(
    readonly settings: Settings,
    write: (line: string) => void
  ) {
    this.words = wordsIn(settings.locale, settings.secrets)
    const log = (line: string) => write(this.words.mask.machinery(line))
    this.log = log
    this.state = new State(settings.statePath, log)
    this.tasks = new Tasks(`${settings.statePath}.tasks`, log)
    this.pool = new Pool(settings.maxProcesses, settings.idleMs)
    this.client = new Client({
      intents: [
        'Guilds',
        'GuildMessages',
        'GuildMessageReactions',
        'DirectMessages',
        'DirectMessageReactions',
        'MessageContent'
      ],
      // Without these, direct messages and reactions to messages from before a restart never arrive.
      partials: [Partials.Channel, Partials.Message, Partials.Reaction, Partials.User],
      rest: settings.api ? {api: settings.api} : {}
    })
      // discord.js hands a listener's rejection to this event.
      .on(Events.Error, (error) => log(error.message))
      .once(Events.ClientReady, (client) => this.start(client))
      .on(Events.InteractionCreate, (interaction) => this.interact(interaction))
      .on(Events.MessageReactionAdd, (reaction, user) => takeReaction(this, reaction, user.id))
      .on(Events.MessageCreate, async (message) => {
        // A webhook cannot react to its own alert.
        if (message.webhookId === settings.webhookId)
          for (const emoji of alertReactions([message], this.words.options.locale)) await message.react(emoji)
        await this.caughtUp
        await takeMessage(this, message)
      })
  }

  /** Let the turns go on for the grace period, then stop the rest. */
  async close(): Promise<void> {
    this.shutdown.abort()
    await atMost(this.settings.graceMs, this.conversations.settle())
    await atMost(lastWordsMs, this.conversations.close())
    await atMost(500, this.client.destroy())
  }

  private async start(client: Client<true>): Promise<void> {
    const report = (error: Error) => this.log(error.message)
    // Nothing starts until the cards of dead turns are cleared, since a new turn's look the same.
    const cleared = ownUp(this)
      .then(() => ownUpToTasks(this))
      .then(() => ownUpToPrompts(this))
      .catch(report)
    this.caughtUp = cleared.then(() => catchUp(this)).catch(report)
    // After a long outage the gateway starts afresh, and does not replay what was missed.
    client.on(Events.ShardReady, () => {
      this.caughtUp = this.caughtUp.then(() => catchUp(this)).catch(report)
    })
    await cleared
    this.schedule.start()
    // One at a time, since setting them all would remove any others that the application has.
    for (const command of commandData(this)) await client.application.commands.create(command)
  }

  private async interact(interaction: Interaction): Promise<void> {
    if (await handleAnswer(this.client, interaction)) return
    const isReminder = interaction.isMessageComponent() && interaction.customId.startsWith('reminder:')
    if (!isReminder && !(interaction.isChatInputCommand() && isCommand(interaction.commandName))) return
    const isAllowed = this.settings.users.includes(interaction.user.id)
    if (!isAllowed || this.closing.aborted) {
      const content = this.words.say(isAllowed ? 'shuttingDown' : 'notAllowed')
      await interaction.reply({content, flags: MessageFlags.Ephemeral})
    } else if (interaction.isChatInputCommand()) await runCommand(this, interaction)
    else if (interaction.isButton()) await pressButton(this, interaction)
    else if (interaction.isStringSelectMenu()) await pickToCancel(this, interaction)
  }
}
