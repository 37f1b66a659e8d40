import {randomUUID} from 'node:crypto'
import {deleteSession, type Options} from '@anthropic-ai/claude-agent-sdk'
import type {SendableChannels} from 'discord.js'
import {askOrRefuse} from './asking.js'
import {claudeOptions, conversationId, ownServer} from './claude/options.js'
import type {Context} from './context.js'
import {Conversation, type Request} from './conversation.js'
import {reminderTools} from './reminders/tools.js'

export interface Host extends Context {
  conversations: Conversations
}

/** Each channel's conversation, and those of the scheduled prompts that are running. */
export class Conversations {
  private readonly byKey = new Map<string, Conversation>()

  constructor(private readonly bot: Context) {}

  of(channel: SendableChannels): Conversation {
    const conversation =
      this.byKey.get(channel.id) ??
      new Conversation(this.bot, channel, (self) => ({
        ...this.options(self),
        resume: conversationId(channel.id, this.bot.state.channel(channel.id).begun),
        mcpServers: {[ownServer]: reminderTools(this.bot, self)}
      }))
    this.byKey.set(channel.id, conversation)
    return conversation
  }

  isRunning(key: string): boolean {
    return this.byKey.get(key)?.reply !== undefined
  }

  /** Take one turn in a conversation that is not kept. It has no tools to schedule or cancel with. */
  runApart(key: string, channel: SendableChannels, request: Request): void {
    // The last run may have left a task behind.
    this.byKey.get(key)?.stop('user')
    // It is saved and then deleted, since an unsaved one has its long results under an id that no one is told.
    const sessionId = randomUUID()
    const conversation = new Conversation(this.bot, channel, (self) => ({...this.options(self), sessionId}))
    this.byKey.set(key, conversation)
    const onDone = () => {
      request.onDone?.()
      if (conversation.reply || conversation.worker?.hasTasks) return
      conversation.stop('user')
      // What is left behind expires like any of Claude Code's conversations.
      conversation.lastExit?.then(() => deleteSession(sessionId, {dir: this.bot.settings.workspace})).catch(() => {})
      if (this.byKey.get(key) === conversation) this.byKey.delete(key)
    }
    conversation.add({...request, onDone})
  }

  /** Stop all that runs in a channel, and tell whether anything did. */
  stop(channelId: string): boolean {
    return [...this.byKey.values()]
      .filter(({channel, reply, worker}) => channel.id === channelId && (reply || worker?.hasTasks))
      .map((conversation) => conversation.stop('user'))
      .includes(true)
  }

  /** Resolves when no turn runs, and every reply has been sent. */
  async settle(): Promise<void> {
    const all = () => [...this.byKey.values()]
    do await Promise.all(all().map(({delivered}) => delivered))
    while (all().some(({reply}) => reply))
  }

  /** Stop everything. Resolves when each channel has been told, and the processes are gone. */
  async close(): Promise<void> {
    const all = [...this.byKey.values()]
    for (const conversation of all) conversation.stop('shutdown')
    await Promise.all(all.flatMap(({delivered, lastExit}) => [delivered, lastExit]))
  }

  private options(conversation: Conversation): Options {
    const {settings, state} = this.bot
    const {channel} = conversation
    const model = state.channel(channel.id).model ?? settings.model
    return {...claudeOptions(settings, channel), model, canUseTool: askOrRefuse(this.bot, conversation)}
  }
}
