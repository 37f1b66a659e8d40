import {randomUUID} from 'node:crypto'
import {PassThrough} from 'node:stream'
import {spawnClaude} from './process.js'

/** What is read of the Agent SDK's events. */
export interface Event {
  type: string
  subtype?: string
  session_id?: string
  tasks?: {ambient?: boolean}[]
  origin?: {kind?: string}
  user_message_uuids?: string[]
}

/** The Agent SDK's `query`. */
export type Query<Options> = (call: {
  prompt: never
  options?: Options
}) => AsyncIterable<{type: string}> & {interrupt(): Promise<unknown>; close(): void}

/**
 * One Claude Code process. Its input stays open: with a string as its prompt the Agent SDK closes that at the first
 * result, and after that Stop and requests fail.
 */
export class Claude<Options> {
  /** Whether it has begun a turn, and so has found the session that it was to resume. */
  hasStarted = false
  hasTasks = false
  private readonly input = new PassThrough({objectMode: true})
  private readonly query: ReturnType<Query<Options>>
  private stderr = ''

  constructor(query: Query<Options>, options: object) {
    const onStderr = (text: string): void => {
      this.stderr = (this.stderr + text).slice(-20_000)
      Object(options).stderr?.(text)
    }
    const spawnClaudeCodeProcess = (command: Parameters<typeof spawnClaude>[0]) => spawnClaude(command, onStderr)
    this.query = query({prompt: this.input as never, options: {spawnClaudeCodeProcess, ...options} as Options})
  }

  /** Send a prompt. The function that it gives tells whether an event is the result that answers it. */
  say(prompt: string): (event: Event) => boolean {
    const uuid = randomUUID()
    this.input.write({type: 'user', uuid, parent_tool_use_id: null, message: {role: 'user', content: prompt}})
    // A background task's turn may get in first, and may take the prompt in.
    return ({type, origin, user_message_uuids: uuids}) =>
      type === 'result' && (origin?.kind !== 'task-notification' || uuids?.includes(uuid) === true)
  }

  /** Its events, which end only with an error. */
  async *events(): AsyncGenerator<Event> {
    try {
      for await (const event of this.query as AsyncIterable<Event>) {
        if (event.subtype === 'init') this.hasStarted = true
        if (event.subtype === 'background_tasks_changed')
          this.hasTasks = event.tasks?.some(({ambient}) => !ambient) ?? false
        yield event
      }
    } catch (error) {
      throw new Error([Object(error).message, this.stderr.trim()].filter(Boolean).join(': '))
    }
    throw new Error('Claude Code has ended.')
  }

  interrupt(): Promise<unknown> {
    return this.query.interrupt()
  }

  close(): void {
    this.input.end()
    this.query.close()
  }
}
