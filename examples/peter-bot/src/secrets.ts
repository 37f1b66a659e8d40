import {readFileSync} from 'node:fs'
import {createMask} from 'mask-secrets'

/** A value is masked wherever it stands, so one that could be a word, a number or an address would spoil answers. */
const couldBeText = /^.{0,7}$|^[a-z]{1,15}$|^\d{1,11}$|:\/\//

/** The bot's own tokens, and the credentials that it passes on to Claude Code and its MCP servers. */
export function secretValues(env: NodeJS.ProcessEnv, mcpConfig: string | undefined): string[] {
  const mask = createMask()
  const passedOn = [env, ...serverSettings(mcpConfig)]
    .flatMap((each) => Object.entries(each))
    .flatMap(([name, value]) => (typeof value === 'string' && mask.input({[name]: value})[name] !== value ? value : []))
    .map((value) => value.trim().replace(/^(?:Bearer|Basic|Token) +/i, ''))
    .filter((value) => !couldBeText.test(value))
  const webhookToken = /\/webhooks\/\d+\/([\w-]+)/.exec(env.DISCORD_WEBHOOK_URL ?? '')?.[1]
  return [...new Set([env.DISCORD_TOKEN?.trim(), webhookToken, ...passedOn].flatMap((value) => value || []))]
}

/** Each server's variables and headers. */
function serverSettings(mcpConfig: string | undefined): object[] {
  if (!mcpConfig) return []
  try {
    const {mcpServers} = JSON.parse(new TextDecoder().decode(readFileSync(mcpConfig)))
    return Object.values<{env?: object; headers?: object}>(mcpServers).flatMap(({env, headers}) => [
      env ?? {},
      headers ?? {}
    ])
  } catch {
    // Claude Code cannot read it either, and says why.
    return []
  }
}
