import {once} from 'node:events'
import PQueue from 'p-queue'
import type {Settings} from './settings.js'

/** Runs a channel's turns one after another, and caps the processes across channels. */
export class Turns {
  private readonly channels = new Map<string, {queue: PQueue; turns: Set<AbortController>}>()
  private readonly processes: PQueue

  constructor(private readonly settings: Settings) {
    this.processes = new PQueue({concurrency: settings.maxProcesses})
  }

  /** Queue a turn, unless the channel's queue is full. A turn that is stopped while it waits still runs, to say so. */
  add(channelId: string, turn: (signal: AbortSignal) => Promise<void>): Promise<void> | undefined {
    const channel = this.channels.get(channelId) ?? {
      queue: new PQueue({concurrency: 1}).on('idle', () => this.channels.delete(channelId)),
      turns: new Set()
    }
    if (channel.turns.size > this.settings.maxWaiting) return undefined
    const controller = new AbortController()
    this.channels.set(channelId, channel)
    channel.turns.add(controller)
    return channel.queue.add(() => turn(controller.signal).finally(() => channel.turns.delete(controller)))
  }

  /** Yield from `run` once a process is free; or nothing, if `signal` aborts first. */
  async *withProcess<T>(run: () => AsyncIterable<T>, signal: AbortSignal): AsyncGenerator<T> {
    if (signal.aborted) return
    let release = () => {}
    const released = new Promise<void>((resolve) => {
      release = resolve
    })
    const granted = new Promise((grant) => this.processes.add(() => Promise.all([grant(true), released])))
    try {
      await Promise.race([granted, once(signal, 'abort')])
      if (!signal.aborted) yield* run()
    } finally {
      release()
    }
  }

  /** Stop a channel's turns, running and waiting, and tell whether there were any. */
  stop(channelId: string, reason: string): boolean {
    const turns = [...(this.channels.get(channelId)?.turns ?? [])]
    for (const turn of turns) turn.abort(reason)
    return turns.length > 0
  }

  /** Let the turns go on for the grace period, then stop the rest. Resolves when all have sent their last message. */
  async close(reason: string): Promise<void> {
    const timer = setTimeout(() => {
      for (const channelId of this.channels.keys()) this.stop(channelId, reason)
    }, this.settings.graceMs)
    while (this.channels.size > 0) await Promise.all([...this.channels.values()].map(({queue}) => queue.onIdle()))
    clearTimeout(timer)
  }
}
