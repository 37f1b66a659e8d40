import {existsSync, readFileSync, rmSync} from 'node:fs'
import writeFileAtomic from 'write-file-atomic'
import {z} from 'zod'

const schema = z.array(z.object({channelId: z.string(), tasks: z.array(z.string())}))

/** The background tasks that are running. They die with the bot, so a file lists them for its next start. */
export class Tasks {
  /** Those that the last run left. */
  readonly lost: z.infer<typeof schema> = []
  private readonly running = new Map<object, z.infer<typeof schema>[number]>()

  constructor(
    private readonly path: string,
    private readonly log: (line: string) => void
  ) {
    try {
      if (existsSync(path)) this.lost = schema.parse(JSON.parse(readFileSync(path, 'utf8')))
    } catch (error) {
      log(`Cannot read ${path}: ${(error as Error).message}`)
    }
  }

  set(conversation: {channel: {id: string}}, tasks: string[]): void {
    if (tasks.length > 0) this.running.set(conversation, {channelId: conversation.channel.id, tasks})
    else if (!this.running.delete(conversation)) return
    this.save()
  }

  /** Write down what runs now, in place of what was lost. */
  save(): void {
    try {
      if (this.running.size === 0) rmSync(this.path, {force: true})
      else writeFileAtomic.sync(this.path, JSON.stringify([...this.running.values()]), {mode: 0o600})
    } catch (error) {
      this.log(`Cannot write ${this.path}: ${(error as Error).message}`)
    }
  }
}
