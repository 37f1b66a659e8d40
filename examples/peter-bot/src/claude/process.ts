import type {SpawnOptions} from '@anthropic-ai/claude-agent-sdk'
import {execa} from 'execa'
import type {Settings} from '../settings.js'

export type Process = ReturnType<typeof spawnClaude>

/** How long Claude Code gets to heed an interrupt, and then a SIGTERM. */
export const stopMs = 1500

/** Start Claude Code so that it cannot outlive the bot. It resolves when the process is gone, and never rejects. */
export function spawnClaude({command, args, cwd, env}: SpawnOptions) {
  // Apart from the terminal's group, it is spared a Ctrl-C and gets its grace period. Windows ends a child by itself.
  const detached = process.platform !== 'win32'
  const options = {env, extendEnv: false, reject: false, buffer: false, detached} as const
  const claude = execa(command, args, {...options, cwd, forceKillAfterDelay: stopMs})
  if (detached && claude.pid) {
    // After a `kill -9` of the bot, Claude Code would go on with its turn unwatched. Only then does this pipe close.
    const guard = execa('/bin/sh', ['-c', `read line; kill ${claude.pid}`], options)
    void claude.then(() => guard.kill())
  }
  return claude
}

export async function checkClaude({command, workspace, claudeEnv}: Settings): Promise<void> {
  const options = {cwd: workspace, env: claudeEnv, extendEnv: false, reject: false, stdin: 'ignore'} as const
  const {failed} = await execa(command, ['--version'], options)
  if (failed) throw new Error(`Cannot run "${command}": install Claude Code, or set PETER_CLAUDE to its path.`)
}
