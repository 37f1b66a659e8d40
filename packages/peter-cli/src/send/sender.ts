import type {Options} from 'remark-preset-peter'

export interface Flags {
  mention?: string
  key?: string
  locale?: string
}

/** Renders and posts one reply, and resolves to the warnings. */
export type Send = (input: string, options: Options) => Promise<string[]>

/** One chat's part of `peter send`. */
export interface Sender {
  /** Checks the flags and the environment, and loads the client, before any input is read. */
  prepare(flags: Flags, env: NodeJS.ProcessEnv): Promise<Send>
}

/** A chat's client is an optional peer, so it may be missing. */
export async function loadClient<Module>(load: () => Promise<Module>, name: string, install: string): Promise<Module> {
  try {
    return await load()
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw error
    throw new Error(`send needs ${name}: run "npm install ${install}" where peter is installed.`)
  }
}
