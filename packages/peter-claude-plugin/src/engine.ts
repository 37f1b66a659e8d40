// The part of Claude Code's interface for hooks modules that this one uses, as of version 2.1.358.

export interface Engine {
  process: {run(argv: readonly string[], init: {timeoutMs: number}): Promise<{exitCode: number; stdout: string}>}
  env: {get(name: string): Promise<string | undefined>}
  clock: {sleep(ms: number): Promise<void>; every(ms: number, tick: () => void): {cancel(): void}}
  session: {
    surfaces(): Promise<readonly string[]>
    info(): Promise<{isScreenReader?: boolean; state?: {status: string}}>
  }
  ui: {log(text: string): void}
}

export interface Batch {
  session_id: string
  message_id: string
  /** Set in a subagent. */
  agent_id?: string
  index: number
  final: boolean
  delta: string
}

interface Events {
  'session.start': [{isInteractive: boolean; surface: string | null}, unknown]
  'prompt.compose': [
    {surfaces: readonly string[]; traits: readonly string[]},
    {sections: readonly {id: string; text: string; scope: string}[]}
  ]
  'classic.MessageDisplay': [Batch, {displayContent?: string}]
}

export type On = <Name extends keyof Events>(
  name: Name,
  hook: (
    $: Engine,
    event: Events[Name][0],
    next: (event: Events[Name][0]) => Promise<Events[Name][1]>
  ) => Promise<Events[Name][1]>
) => void

/** Claude Code refuses a module that stores or passes on `$`, so its calls travel as closures. */
export type RunProgram = (argv: string[], timeoutMs: number) => ReturnType<Engine['process']['run']>
