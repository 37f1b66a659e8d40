import {stripEscapes} from 'mdast-chat'
import type {Options} from 'remark-rich-fences'
import {MAX_CARDS, TIMEOUT_MS} from 'remark-rich-fences/internal'
import type {RunProgram} from './engine.js'

/** What the user's command says, for one message. */
export interface Bridge {
  card: NonNullable<Options['workflow']>
  rule: () => Promise<{name?: string; state?: string}>
}

export function createBridge(command: readonly string[], session: string, run: RunProgram): Bridge {
  async function ask(...args: string[]): Promise<Record<string, unknown>> {
    if (command.length === 0) return {}
    try {
      const {exitCode, stdout} = await run([...command, ...args], TIMEOUT_MS)
      return exitCode === 0 ? Object(JSON.parse(stdout)) : {}
    } catch {
      return {}
    }
  }
  const toText = (value: unknown): string | undefined =>
    typeof value === 'string' && value.trim() ? stripEscapes(value) : undefined

  let cards = 0
  let rule: ReturnType<Bridge['rule']> | undefined
  return {
    // The plugin that draws the card checks its lines.
    card: async (id, {width}) =>
      ++cards > MAX_CARDS ? undefined : ((await ask('workflow-card', session, id, String(width))).lines as string[]),
    rule: () =>
      (rule ??= ask('band-state', session).then(({name, state}) => ({name: toText(name), state: toText(state)})))
  }
}
