import {existsSync, mkdirSync, readFileSync} from 'node:fs'
import {dirname} from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import {z} from 'zod'
import {isCron} from './reminders/when.js'

const version = 1
const id = z.string().regex(/^\d+$/)
const time = z.iso.datetime()

const channel = z.object({
  /** The last message that the bot took up. */
  seen: id.optional(),
  /** The last message that Claude was given. */
  heard: id.optional(),
  /** The messages that were taken up and have no answer yet. */
  open: z.array(id).optional(),
  /** The `/new` that began the conversation. */
  begun: id.optional(),
  model: z.string().optional()
})

const subject = {
  id: z.string().regex(/^\w+$/),
  kind: z.enum(['reminder', 'prompt']),
  channelId: id,
  userId: id,
  text: z.string().min(1),
  due: time
}
const entry = z.object({...subject, cron: z.string().refine(isCron).optional()})
/** One firing of an entry, kept for its Snooze button. `running` marks a prompt that has no answer yet. */
const firing = z.object({...subject, running: z.literal(true).optional()})

const schema = z.object({
  version: z.literal(version),
  /** The first start. Nothing that was written before it is caught up on. */
  since: time,
  channels: z.record(id, channel),
  entries: z.array(entry),
  fired: z.array(firing)
})

export type Entry = z.infer<typeof entry>
export type Firing = z.infer<typeof firing>

/** All that outlives the process, but for the conversations, which Claude Code keeps. */
export class State {
  readonly data: z.infer<typeof schema>

  /** Throws, and leaves the file as it is, if it cannot be read. */
  constructor(
    private readonly path: string,
    private readonly log: (line: string) => void
  ) {
    const since = new Date().toISOString()
    this.data = existsSync(path) ? read(path) : {version, since, channels: {}, entries: [], fired: []}
    try {
      this.write()
    } catch (error) {
      throw new Error(`Cannot write ${path} (${(error as Error).message}): set PETER_STATE to another place.`)
    }
  }

  channel(channelId: string): Readonly<z.infer<typeof channel>> {
    return this.data.channels[channelId] ?? {}
  }

  update(channelId: string, change: z.infer<typeof channel>): void {
    this.data.channels[channelId] = {...this.channel(channelId), ...change}
    this.save()
  }

  /** Tells whether it worked. A full disk is no reason to stop answering. */
  save(): boolean {
    try {
      this.write()
      return true
    } catch (error) {
      this.log(`Cannot write ${this.path}: ${(error as Error).message}`)
      return false
    }
  }

  private write(): void {
    mkdirSync(dirname(this.path), {recursive: true})
    writeFileAtomic.sync(this.path, `${JSON.stringify(this.data, undefined, 2)}\n`, {mode: 0o600})
  }
}

function read(path: string): z.infer<typeof schema> {
  const refuse = (problem: string, advice = 'Mend it, or move it away to start without its reminders.') =>
    new Error(`The state file ${path} ${problem.replace(/\s+/g, ' ')}, and was left as it is. ${advice}`)
  let json: {version?: unknown} | null
  try {
    json = JSON.parse(new TextDecoder().decode(readFileSync(path)))
  } catch (error) {
    throw refuse(`is damaged (${(error as Error).message})`)
  }
  if (typeof json?.version === 'number' && json.version > version)
    throw refuse(`has version ${json.version}`, 'Run the newer bot that wrote it.')
  const {data, error} = schema.safeParse(json)
  if (error) throw refuse(`is damaged (${error.issues[0]?.path.join('.')}: ${error.issues[0]?.message})`)
  return data
}
