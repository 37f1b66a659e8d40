import {isMarkedAsSample} from './placeholder.js'
import {MASK, type Rule} from './rule.js'

/** The part that is kept, the characters of the rest, and the fewest of those. `sample` fits `prefix`. */
type Vendor = [name: string, prefix: RegExp, characters: string, least: number, sample: string]

const WORD = 'A-Za-z\\d'
const URL_SAFE = '\\w-'
const DOTTED = '\\w.-'
const BASE64 = 'A-Za-z\\d+/='

/** Where two prefixes start alike, the longer comes first. */
export const TOKENS: Vendor[] = [
  ['Anthropic', /sk-ant-(?:[a-z]{3,5}\d\d-)?/, URL_SAFE, 24, 'sk-ant-api03-'],
  ['OpenAI', /sk-(?:proj|svcacct|admin|None)-/, URL_SAFE, 32, 'sk-proj-'],
  ['OpenRouter', /sk-or-v1-/, WORD, 32, 'sk-or-v1-'],
  ['OpenAI (older) and DeepSeek', /sk-/, WORD, 32, 'sk-'],
  ['Groq', /gsk_/, WORD, 48, 'gsk_'],
  ['xAI and Perplexity', /(?:xai|pplx)-/, WORD, 48, 'xai-'],
  ['Hugging Face and Replicate', /(?:hf|r8)_/, WORD, 34, 'hf_'],
  ['Tavily', /tvly-(?:dev-|prod-)?/, WORD, 32, 'tvly-dev-'],
  ['GitHub', /gh[pousr]_/, WORD, 30, 'ghp_'],
  ['GitHub (fine-grained)', /github_pat_/, '\\w', 40, 'github_pat_'],
  ['GitLab', /gl(?:pat|dt|rt|ptt|cbt|oas)-/, DOTTED, 20, 'glpat-'],
  ['npm', /npm_/, WORD, 36, 'npm_'],
  ['PyPI', /pypi-(?=AgE)/, URL_SAFE, 50, 'pypi-AgE'],
  ['Docker', /dckr_[po]at_/, URL_SAFE, 24, 'dckr_pat_'],
  ['Slack', /(?:xoxe\.)?(?:xox[abceprs]|xapp)-(?=\d)/, URL_SAFE, 20, 'xoxb-1'],
  ['Discord', /[MNO][\w-]{22,27}\.(?=[\w-]{6,7}\.[\w-]{27})/, DOTTED, 34, `M${'a'.repeat(23)}.G1a2b3.`],
  ['Telegram', /(?:bot)?\d{6,12}:(?=AA|[\w-]{35}(?![\w-]))/, URL_SAFE, 34, '7000000001:AA'],
  ['Stripe', /[sr]k_(?:live|test)_|whsec_/, WORD, 20, 'sk_live_'],
  ['AWS (key id)', /A[KS]IA(?=[A-Z\d]{16}(?![A-Za-z\d]))/, 'A-Z\\d', 16, 'AKIA'],
  [
    'AWS (secret)',
    /(?:secret_access_key|SECRET_ACCESS_KEY|[sS]ecretAccessKey)["']? ?[=:] ?["']?/,
    BASE64,
    40,
    'aws_secret_access_key = '
  ],
  ['Azure', /(?:Account|SharedAccess)Key=/, BASE64, 40, 'AccountKey='],
  ['Google', /AIza/, URL_SAFE, 35, 'AIza'],
  ['Google (OAuth)', /GOCSPX-|ya29\./, DOTTED, 28, 'GOCSPX-'],
  ['DigitalOcean and Shopify', /do[opr]_v1_|shp(?:at|ca|pa|ss)_/, WORD, 32, 'dop_v1_'],
  ['SendGrid', /SG\.(?=[\w-]{22}\.)/, DOTTED, 60, `SG.${'a'.repeat(22)}.`],
  ['Supabase', /sbp_|sb_secret_/, URL_SAFE, 30, 'sbp_'],
  ['Linear and Notion', /lin_api_|ntn_/, WORD, 40, 'lin_api_'],
  ['Atlassian', /ATATT3/, '\\w=-', 100, 'ATATT3'],
  ['Grafana and Sentry', /gl(?:sa|c)_|sntry[su]_/, '\\w+/=', 40, 'glsa_'],
  ['Tailscale', /tskey-[a-z]{3,8}-/, URL_SAFE, 30, 'tskey-auth-'],
  ['Vault', /hv[sb]\./, URL_SAFE, 24, 'hvs.'],
  ['age', /AGE-SECRET-KEY-1/, 'A-Z\\d', 58, 'AGE-SECRET-KEY-1'],
  // Without its signature a JSON Web Token opens nothing, and a reply that explains one can still be followed.
  [
    'JSON Web Token',
    /(?<![_-])eyJ[\w-]{8,500}\.eyJ[\w-]{8,8000}\./,
    URL_SAFE,
    20,
    `eyJ${'a'.repeat(9)}.eyJ${'b'.repeat(9)}.`
  ]
]

export const WEBHOOKS: Vendor[] = [
  ['Discord', /api\/(?:v\d\d?\/)?webhooks\/\d{1,20}\//, URL_SAFE, 20, 'https://discord.com/api/webhooks/12/'],
  [
    'Slack',
    /hooks\.slack\.com\/(?:services|workflows|triggers)\/(?:[A-Z\d]{1,20}\/){2,3}/,
    WORD,
    20,
    'https://hooks.slack.com/services/T01/B02/'
  ],
  ['Teams', /IncomingWebhook\//, '\\w/-', 32, 'https://a.webhook.office.com/webhookb2/b@c/IncomingWebhook/'],
  [
    'Power Automate',
    /triggers\/manual\/paths\/invoke\?\S{0,200}?sig=/,
    URL_SAFE,
    32,
    'https://a.logic.azure.com/workflows/b/triggers/manual/paths/invoke?sv=1.0&sig='
  ],
  [
    'Google Chat',
    /chat\.googleapis\.com\/\S{1,200}?[?&]token=/,
    '\\w%=-',
    20,
    'https://chat.googleapis.com/v1/spaces/A/messages?token='
  ]
]

/** Not inside a word. `\n` in JSON, `%3D` in an address and a terminal's colour end with a letter, but are no word. */
const START = String.raw`(?<!(?<!\\|%[\dA-F]|\[[\d;]{0,20})[A-Za-z\d])`

/** A prefix may be in bold, or in the colour that grep gives it. */
const STYLE = String.raw`(?:\*\*|\x1b\[[\d;]{0,20}[mK]){0,3}`

/** Markdown may have a backslash before each `_`. */
const prefixOf = ({source}: RegExp): string => source.replace(/(?<!\[)_/g, '\\\\?_')

function toRules(id: string, vendors: Vendor[], isArriving: boolean): Rule[] {
  return vendors.map(([, prefix, characters, least]) => {
    const rest = `[${characters}]*(?:\\\\[_-][${characters}]*){0,20}`
    const secret = isArriving ? `[${characters}]{1,200}$` : `(?=[\\\\${characters}]{${least}})[${characters}]${rest}`
    return {
      id,
      pattern: new RegExp(`(?=${prefixOf(prefix)})${START}(?:${prefixOf(prefix)})${STYLE}(?<secret>${secret})`, 'g'),
      // Words joined by hyphens are a name, and a last full stop is the sentence's.
      show: (text) =>
        isMarkedAsSample(text) || (!isArriving && /^[a-z]+[_-][a-z_-]+$/.test(text))
          ? text
          : MASK + (text.endsWith('.') ? '.' : '')
    }
  })
}

/** `isArriving` gives the rules for a key whose end is missing, which match only at the end of the text. */
export const vendorRules = (isArriving: boolean): Rule[] => [
  ...toRules('mask_webhook', WEBHOOKS, isArriving),
  ...toRules('mask_token', TOKENS, isArriving)
]

const ANY_PREFIX = new RegExp([...WEBHOOKS, ...TOKENS].map(([, prefix]) => prefixOf(prefix)).join('|'))

/** Every token has a run of this many of these characters, and little prose does. */
const RUN = 20
const IN_RUN = Array.from({length: 128}, (_, code) => /[\w+/\\-]/.test(String.fromCharCode(code)))

/** Whether a line has such a run and a vendor's prefix. This spares most texts a search for each vendor. */
export function mayHoldToken(text: string): boolean {
  // Reading each stretch from its end skips most characters, and is ten times as fast as a regular expression.
  for (let end = RUN - 1; end < text.length; end += RUN) {
    const before = end - RUN
    while (end > before && text.charCodeAt(end) < 128 && IN_RUN[text.charCodeAt(end)]) end--
    if (end > before) continue
    const lineEnd = text.indexOf('\n', before + 1)
    end = lineEnd < 0 ? text.length : lineEnd
    if (ANY_PREFIX.test(text.slice(text.lastIndexOf('\n', before + 1) + 1, end))) return true
  }
  return false
}
