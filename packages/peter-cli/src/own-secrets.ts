/** Anything shorter is a placeholder, and masking it would garble ordinary words. */
const SHORTEST = 8

/** The tokens that `peter send` posts with, for the mask. */
export function ownSecrets(): {values: string[]} {
  const {DISCORD_TOKEN = '', DISCORD_WEBHOOK_URL = '', SLACK_TOKEN = '', TELEGRAM_TOKEN = ''} = process.env
  const tokens = [
    DISCORD_TOKEN.replace(/^\s*Bot /i, ''),
    /\/webhooks\/\d+\/([\w-]+)/.exec(DISCORD_WEBHOOK_URL)?.[1] ?? '',
    SLACK_TOKEN,
    TELEGRAM_TOKEN.replace(/^.*:/, '')
  ]
  return {values: tokens.filter((token) => token.trim().length >= SHORTEST)}
}
