import {execa} from 'execa'
import {instructions} from 'remark-preset-peter'
import {v5 as uuid} from 'uuid'
import type {Settings} from './settings.js'

export type Block =
  {type: 'text'; text: string} | {type: 'image'; source: {type: 'base64'; media_type: string; data: string}}

const unknownSession = 'No conversation found with session ID'

// Claude Code runs a `/command`, and reads any `@path` whatever the tools, in the last text block alone.
const lastBlock: Block = {type: 'text', text: '(Sent from Discord.)'}

/** Run one turn of the channel's conversation, and yield its stream-json. */
export async function* runClaude(
  settings: Settings,
  channelId: string,
  blocks: Block[],
  signal: AbortSignal
): AsyncGenerator<string> {
  const session = uuid(`https://discord.com/channels/${channelId}`, uuid.URL)
  const input = `${JSON.stringify({type: 'user', message: {role: 'user', content: [...blocks, lastBlock]}})}\n`

  // Only Claude Code knows whether the conversation exists, and each flag fails in the other case.
  for (const flag of ['--resume', '--session-id']) {
    if (signal.aborted) return
    const claude = execa(settings.command, [...flags(settings), flag, session], {
      ...spawnOptions(settings),
      input,
      buffer: {stdout: false},
      cancelSignal: signal,
      killSignal: 'SIGINT',
      forceKillAfterDelay: 3000
    })
    let hasOutput = false
    let hasResult = false
    for await (const line of claude) {
      if (!hasOutput && line.includes(unknownSession)) continue
      hasOutput = true
      hasResult ||= line.includes('"type":"result"')
      yield `${line}\n`
    }
    const {failed, stderr, exitCode, code, signal: killedBy} = await claude
    // A result says for itself what went wrong. A crash has its cause only on stderr.
    if (hasResult || signal.aborted || (hasOutput && !failed)) return
    if (!hasOutput && flag === '--resume' && stderr.includes(unknownSession)) continue
    throw new Error(
      `Claude Code ${failed ? `failed (${code ?? exitCode ?? killedBy})` : 'printed nothing'}: ${stderr.slice(-500)}`
    )
  }
}

export async function checkClaude(settings: Settings): Promise<void> {
  const {failed} = await execa(settings.command, ['--version'], {...spawnOptions(settings), stdin: 'ignore'})
  if (failed) throw new Error(`Cannot run "${settings.command}": install Claude Code, or set PETER_CLAUDE to its path.`)
}

function spawnOptions({workspace, claudeEnv}: Settings) {
  return {cwd: workspace, env: claudeEnv, extendEnv: false, reject: false} as const
}

function flags({tools, mcpConfig, model, timeZone}: Settings): string[] {
  const now = new Intl.DateTimeFormat('en-GB', {dateStyle: 'full', timeStyle: 'short', timeZone}).format()
  const builtIn = new Set(tools.map((rule) => rule.split('(')[0]).filter((name) => !name?.startsWith('mcp__')))
  return [
    ['-p', '--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose'],
    ['--include-partial-messages'],
    ['--append-system-prompt', `${instructions()}\n\nIt is now ${now} in the user's time zone, ${timeZone}.`],
    // Otherwise a resumed conversation keeps its first day's date.
    ['--system-prompt-snapshot', 'off'],
    // `--allowedTools` only adds permissions. The others take away the tools, servers and rules that it does not name.
    ['--permission-mode', 'dontAsk', '--tools', [...builtIn].join(','), '--strict-mcp-config'],
    ['--setting-sources', 'project'],
    tools.length > 0 ? ['--allowedTools', ...tools] : [],
    mcpConfig ? ['--mcp-config', mcpConfig] : [],
    model ? ['--model', model] : []
  ].flat()
}
