import type {Client} from 'discord.js'
import type {Pool} from './claude/pool.js'
import type {Schedule} from './reminders/schedule.js'
import type {Settings} from './settings.js'
import type {State} from './state.js'
import type {Tasks} from './tasks.js'
import type {Words} from './words.js'

/** What all parts of the bot share. */
export interface Context {
  client: Client
  settings: Settings
  state: State
  tasks: Tasks
  words: Words
  pool: Pool
  schedule: Schedule
  log(line: string): void
  /** Aborts when a shutdown begins. */
  closing: AbortSignal
}
