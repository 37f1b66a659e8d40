import {homedir} from 'node:os'
import {join, resolve} from 'node:path'
import {isInside} from './paths.js'
import {secretValues} from './secrets.js'
import {type Language, sentences} from './sentences/index.js'

export type Settings = ReturnType<typeof readSettings>

const portal = 'turn on Developer Mode in Discord, then right-click and choose "Copy ID"'

/** Claude Code passes over a name in another case without a word. */
const usualTools = 'Agent Bash Edit Glob Grep NotebookEdit PowerShell Read Skill WebFetch WebSearch Write'.split(' ')

/** Each bot has a file of its own, and so has each process of a sharded one. A token begins with its bot's id. */
function stateName(token: string, {SHARDS}: NodeJS.ProcessEnv): string {
  const id = /^\d+$/.exec(String(Buffer.from(token.split('.')[0] ?? '', 'base64')))?.[0]
  return `${['state', id, SHARDS].filter(Boolean).join('-')}.json`
}

/** Read the settings, or throw an error with a line for each one that is missing or wrong. */
export function readSettings(env: NodeJS.ProcessEnv) {
  const problems: string[] = []
  const text = (name: string) => env[name]?.trim() || undefined
  const items = (name: string): string[] => text(name)?.match(/[^\s,]+/g) ?? []

  function required(name: string, advice: string): string {
    if (!text(name)) problems.push(`${name} is not set: ${advice}.`)
    return text(name) ?? ''
  }

  function ids(name: string): string[] {
    const list = items(name)
    if (text(name) && (list.length === 0 || list.some((id) => !/^\d{17,20}$/.test(id))))
      problems.push(`${name} must hold ids of 17 to 20 digits, with commas between them: ${portal}.`)
    return list
  }

  function whole(name: string, fallback: number, least: number, most: number): number {
    const value = Number(text(name) ?? fallback)
    if (!Number.isInteger(value) || value < least || value > most)
      problems.push(`${name} must be a whole number from ${least} to ${most}.`)
    return value
  }

  function flag(name: string): boolean {
    const value = text(name) ?? 'off'
    if (!/^(?:on|off|true|false|yes|no|1|0)$/i.test(value)) problems.push(`${name} must be on or off.`)
    return /^(?:on|true|yes|1)$/i.test(value)
  }

  function timeZone(name: string): string {
    try {
      return new Intl.DateTimeFormat('en', {timeZone: text(name)}).resolvedOptions().timeZone
    } catch {
      problems.push(`${name} must be an IANA time zone, such as Europe/London.`)
      return ''
    }
  }

  function language(name: string): Language {
    const tag = text(name)?.toLowerCase().split(/[-_]/)[0] ?? 'en'
    if (!Object.hasOwn(sentences, tag)) problems.push(`${name} must be one of ${Object.keys(sentences).join(', ')}.`)
    return tag as Language
  }

  function toolNames(name: string): string[] {
    const list = items(name).map(
      (tool) => usualTools.find((usual) => usual.toLowerCase() === tool.toLowerCase()) ?? tool
    )
    if (list.some((tool) => !/^(?:[A-Z]\w*|mcp__[\w-]+)$/.test(tool)))
      problems.push(
        `${name} must hold the names of tools, with their capitals and no brackets, such as Bash,Edit,mcp__github.`
      )
    return list
  }

  function path(name: string, fallback: string): string {
    return resolve(text(name)?.replace(/^~(?=\/|$)/, homedir) ?? fallback)
  }

  const token = required('DISCORD_TOKEN', 'copy it from the Bot page at https://discord.com/developers/applications')
  required('PETER_USERS', `Claude Code can act on this machine, so list the ids of the users to obey (${portal})`)
  const command = text('PETER_CLAUDE') ?? 'claude'
  const mcpConfig = text('PETER_MCP_CONFIG')
  const workspace = path('PETER_WORKSPACE', join(homedir(), '.peter-bot'))
  const stateFolder = resolve(env.XDG_STATE_HOME || join(homedir(), '.local', 'state'), 'peter-bot')
  const settings = {
    token,
    secrets: {values: secretValues(env, mcpConfig)},
    api: text('DISCORD_API_URL'),
    webhookId: /\/webhooks\/(\d+)\//.exec(text('DISCORD_WEBHOOK_URL') ?? '')?.[1],
    users: ids('PETER_USERS'),
    channels: ids('PETER_CHANNELS'),
    timeZone: timeZone('PETER_TIME_ZONE'),
    tableWidth: text('PETER_TABLE_WIDTH') ? whole('PETER_TABLE_WIDTH', 0, 20, 200) : undefined,
    locale: language('PETER_LOCALE'),
    preview: flag('PETER_PREVIEW'),
    // A rule's brackets may hold spaces and commas: `Bash(git log:*)`.
    tools: text('PETER_TOOLS')?.match(/[^\s,()]+(?:\([^()]*\))?/g) ?? ([] as string[]),
    ask: toolNames('PETER_ASK'),
    // Claude Code runs in the workspace, where a relative path would mean something else.
    command: /[\\/]/.test(command) ? resolve(command) : command,
    mcpConfig: mcpConfig && resolve(mcpConfig),
    model: text('PETER_MODEL'),
    workspace,
    /** Where the state is by default. */
    stateFolder,
    statePath: path('PETER_STATE', join(stateFolder, stateName(token, env))),
    envPath: resolve('.env'),
    /** Where Claude Code keeps its transcripts. */
    claudeFolder: resolve(workspace, env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude')),
    idleMs: whole('PETER_IDLE_MINUTES', 30, 0, 10_080) * 60_000,
    maxProcesses: whole('PETER_MAX_PROCESSES', 2, 1, 100),
    maxWaiting: whole('PETER_MAX_WAITING', 5, 0, 100),
    maxFileBytes: whole('PETER_MAX_FILE_MB', 20, 1, 500) * 2 ** 20,
    graceMs: whole('PETER_GRACE_SECONDS', 5, 0, 3600) * 1000,
    claudeEnv: Object.fromEntries(
      Object.entries(env).filter(([name, value]) => !/^DISCORD_/i.test(name) && !value?.includes(token))
    )
  }
  if (text('PETER_STATE') && isInside(settings.workspace, settings.statePath))
    problems.push('PETER_STATE must be outside PETER_WORKSPACE, where Claude could change it.')
  if (problems.length > 0) throw new Error(problems.join('\n'))
  return settings
}
