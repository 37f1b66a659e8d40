import {type ChildProcess, spawn} from 'node:child_process'

/**
 * End `child` if this process is killed outright. Claude Code would go on with its turn, or wait for its background
 * commands. Windows ends a child by itself.
 */
export function endWithHost(child: Pick<ChildProcess, 'pid' | 'once'>): void {
  if (process.platform === 'win32' || !child.pid) return
  // The pipe closes only when this process is gone. Apart from the terminal's group, the shell is spared a Ctrl-C.
  const guard = spawn('/bin/sh', ['-c', `read line; kill ${child.pid}`], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    env: {}
  })
  guard.on('error', () => {})
  child.once('exit', () => guard.kill())
}

/** How the Agent SDK asks for Claude Code to be started. */
interface Command {
  command: string
  args: string[]
  cwd?: string
  env: Record<string, string | undefined>
  signal?: AbortSignal
}

export function spawnClaude({command, args, ...options}: Command, onStderr: (text: string) => unknown): ChildProcess {
  const claude = spawn(command, args, {...options, windowsHide: true})
  claude.stderr.setEncoding('utf8').on('data', onStderr)
  endWithHost(claude)
  return claude
}
