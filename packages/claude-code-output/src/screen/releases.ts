import type {Key} from 'chat-sentences'
import {LIMIT} from '../failure.js'

// All that is particular to a release of Claude Code. A new release should need only new rows here.

/** Columns that a release leaves free on the right, and a sign that tells it. The first match wins; the default is 0. */
export const MARGINS = [{seen: '1.0', sign: /^(?:│ )?>(?: |$)/, margin: 4}]

const TOOLS =
  'Read|Write|Edit|MultiEdit|Update|Create|Bash|BashOutput|PowerShell|Search|Fetch|Glob|Grep|List|LS|Web ?Search|Web ?Fetch|' +
  'TodoRead|TodoWrite|Task|Agent|Explore|Plan|Skill|Call|NotebookEdit|Kill ?Shell|Task ?Output|ToolSearch|Monitor'
const COUNTED =
  '(?:read(?:ing)?|ran|running|search(?:ed|ing)(?: for)?|list(?:ed|ing)|wr(?:ote|iting)|edit(?:ed|ing)|fetch(?:ed|ing)|' +
  'recall(?:ed|ing)|load(?:ed|ing)|did not run) \\d+ (?:shell |bash )?' +
  '(?:files?|commands?|patterns?|director(?:y|ies)|calls?|memor(?:y|ies)|pages?|URLs?|tools?|skills?|agents?)'
const ACTIVITY = `(?:${COUNTED}|(?:call(?:ed|ing)|quer(?:ied|ying)) [\\w:.-]*\\w(?: \\d+ times)?|(?:thought|thinking) for \\d[\\dhms ]{1,12})`
const FIGURE =
  '(?:total |input |output |cache |session )?(?:tokens(?: used)?|cost|input|output|cache(?: read| write| hits?| creation)?|duration(?: \\(\\w+\\))?)' +
  ':? +[$£€]?\\d[\\d,.]*(?:k|ms|s|m [\\d.]+s)?(?: (?:tokens|USD|read|write|written|in|out))?(?: \\([\\d,.k% /a-z]{1,40}\\))?'

/** The markers that open a part of the screen. */
export type Opening =
  'banner' | 'prompt' | 'bullet' | 'thinking' | 'spinner' | 'done' | 'status' | 'note' | 'figures' | 'permission'

export interface Marker {
  kind:
    | Opening
    | 'result'
    | 'call'
    | 'activity'
    | 'event'
    | 'hint'
    | 'interruption'
    | 'error'
    | 'retry'
    | 'dialog'
    | 'request'
    | 'overlay'
    | 'plan'
    | 'approval'
    | 'question'
    | 'keys'
    | 'caption'
    | 'folded'
    | 'busy'
  /** Where it was seen. `relay` is text that a wrapper around Claude Code adds. */
  seen: string
  pattern: RegExp
  example: string
  lookAlike: string
}

const row = (kind: Marker['kind'], seen: string, pattern: RegExp, example: string, lookAlike: string): Marker => ({
  kind,
  seen,
  pattern,
  example,
  lookAlike
})

// biome-ignore format: one marker to a row
export const MARKERS: Marker[] = [
  // Rows that open a part of the screen, tried on the whole row.
  row('banner', '2.1', /^[ ▐▛█▜▌▝▘▗▖▀▄]{3,16}Claude Code v\d/, ' ▐▛███▛█   Claude Code v2.1.358', 'Claude Code v2.1 is out'),
  row('banner', '2.0', /^╭─+ Claude Code /, '╭─── Claude Code v2.0.77 ───╮', '╭─── Menu ───╮'),
  row('banner', '1.0, relay', /^│ +(?:✻ Welcome to Claude|Claude Code(?: v?\d| +│| [·—-])|Session(?: ID)?: (?:.*(?:claude|sonnet|opus|haiku)| *\w+-[\w.-]+(?: +[│|·(]|│|$))|Model: +claude)/i, '│ ✻ Welcome to Claude Code! │', '│ Session: Yoga at 10 │'),
  row('prompt', 'all', /^[❯>](?: |$)/, '❯ hello', '>50 people came'),
  row('bullet', 'all', /^(?:⏺\ufe0e?(?!\ufe0f) ?|●(?: |$))/, '● Hello', '●●○ two of three'),
  row('thinking', '1.0, 2.1', /^(?:∴ |✻ Thinking…$)/, '✻ Thinking…', 'Thinking…'),
  row('done', '2.1', /^[✻✽✶✳✢] [\p{L}'-]+ for \d[\dhms ]{1,12}(?:$|·)/u, '✻ Sautéed for 3s · done 10:32 AM', '✻ Baked for 20 minutes'),
  row('spinner', 'all', /^(?:[✢✶✻✽✳∗⠀-⣿] \p{Lu}[^…]{1,80}(?:…|\.\.\.)(?: \(.*)?|[·*] \p{Lu}(?:[\p{L}'-]+ing…|[^…]{1,80}… \((?:esc |ctrl\+|\d+[sm]\b).*))$/u, '* Scampering… (5s · ↓ 48 tokens)', '* Waiting for the bus…'),
  row('spinner', '2.1', /^[·✢*✶✻✽✳] (?:.{1,60} · retrying in \d|Waiting for \d+ background )/, '✻ Rate limited · retrying in 1s · attempt 2/2', '* Retrying in 1s is too soon'),
  row('status', 'all', /^(?:✻ Conversation compacted|※ (?:Tip|recap):|[=═]{5,} (?:Previous )?Conversation [Cc]ompacted)/, '✻ Conversation compacted (ctrl+o for history)', '※ Prices include tax'),
  row('status', 'all', /^ {0,2}(?:\? for shortcuts|(?:⏵⏵|⏸) [\w -]{1,30} on\b|Context left until auto-compact: )/, '  ⏵⏵ auto mode on (shift+tab to cycle)', '⏸ Paused until Monday'),
  row('status', 'relay', /^(?:Compacting conversation(?: history)?|Session resumed(?: (?:from|at|with) [\w :-]{1,40}|: \S+)?|Continuing(?: (?:from |with )?(?:the )?(?:previous |last )?(?:session|conversation|context))?)(?:…|\.{1,3})?(?: \([^()]{1,60}\))?$/, 'Compacting conversation...', 'Continuing the walk, you reach the pier.'),
  row('note', '2.1', /^∷ /, '∷ Interrupted · What should Claude do instead?', 'a∷b'),
  row('figures', 'relay', new RegExp(`^${FIGURE}(?: ?[|·•,/] +${FIGURE}){0,8}$`, 'i'), 'Total tokens: 1,247 | Cost: $0.003', 'Cost: £7.40 per night'),
  row('permission', 'relay', new RegExp(`^(?:Press Y\\b|(?:Allow(?! me\\b)|Approve)\\b.{0,120}\\b(?:${TOOLS}|mcp__\\w+|Claude|tool|command|file|action|access|execution)\\b).{0,200}\\by/n\\b.{0,20}$`, 'i'), 'Allow Bash to run ls? [Y/n]', 'Approve the £40 refund? (y/n)'),
  row('result', 'all', /^ {0,2}⎿(?: |$)/, '  ⎿  Read 11 lines', '    ⎿  12 passing'),
  row('result', 'relay', new RegExp(`^[├└] ?(?:mcp__|(?:${TOOLS})(?:$|[(:]| (?!(?:the|a|an|for|your|it|up) )))`), '├ Read src/index.ts', '├ Read the listings'),

  // What follows a bullet, or stands as an indented paragraph of its own. `name` and `input` become the tool call.
  row('call', 'all', new RegExp(`^(?<name>${TOOLS})\\((?<input>.*)\\)…?(?: (?:timeout: .*|in .*|⎿.*))?$`), 'Bash(npm test)', 'Update(price.js) is what an edit is called.'),
  row('call', 'all', /^(?<name>[\w:. -]{1,120}) \(MCP\)(?:\((?<input>.*)\))?…?$/, 'brave-search - Brave Web Search (MCP)(query: "x")', 'Use the Model Context Protocol (MCP) for that.'),
  row('call', 'relay', /^(?<name>mcp__[\w-]+|brave_\w+_search)(?:(?:: |\()(?<input>.*?)\)?| [{"].*)?$/, 'brave_web_search: "LEGO 42100"', 'mcp__gcal__list_events lists your events.'),
  row('call', '1.0', /^(?<name>(?:Update|Read) Todos)$/, 'Update Todos', 'Update Todos daily'),
  row('activity', '2.1', new RegExp(`^${ACTIVITY}(?:, ${ACTIVITY}){0,8}…?(?: · [\\w ]{1,20})?(?: \\(ctrl\\+\\w to expand\\))?$`, 'i'), 'Searched for 2 patterns, read 1 file', 'Read 3 files before you start'),
  row('event', '2.0, 2.1', /^(?:(?:Agent|Background command|Task) ".{1,200}" (?:finished|completed|failed|was stopped)(?:$|:| [·(]| with (?:exit|an? error)| (?:in|after) \d)|User (?:approved|rejected|answered) Claude's |User declined to answer|(?:Entered|Exited) plan mode(?! [a-z])|How is Claude doing this session\?|Ran \d+ \w+ hooks?\b|(?:Running )?\d+ (?:\w+ )?agents (?:finished|launched|…))/, 'Agent "Find exports" finished · 1s', 'Task "Buy milk" completed on Monday'),

  // What follows a bullet and is no message, if a result hangs under it.
  row('caption', '2.1', /^(?:Updated plan|(?:Answered|Approved|Rejected) Claude's (?:questions?|plan):?)$/, "Answered Claude's questions:", 'Updated plan below'),

  // The last row of a tool's output.
  row('folded', 'all', /^ *… \+\d+ lines? \(ctrl\+\w to /, '     … +8 lines (ctrl+o to expand)', '… +8 lines of verse'),

  // Just above the input box.
  row('hint', '2.1', /^ +(?:[◐◑◒◓●○◉] \w+ · \/effort$|tmux \S+ (?:off|detected) · |\d+\/\d+ tasks done$|\d+ tasks \(\d+ done|.{0,60}(?:until auto-compact|\/clear to save|ctrl\+\w to \w+))/, '      ◐ medium · /effort', '  2 tasks are done'),

  // What follows `⎿` or `∷`.
  row('interruption', 'all', /^(?:Interrupted(?: by user| ·|$)|No \(tell Claude what|User rejected |Rejected Claude's plan|\[Request interrupted)/, 'Interrupted · What should Claude do instead?', 'Interrupted system call'),
  row('retry', '1.0, 2.0', /Retrying in \d+ ?s(?:econds?)?…/, 'API Error (429) · Retrying in 1 seconds… (attempt 1/10)', 'Retrying in a while'),
  row('error', 'all', /^API Error\b/, 'API Error: 429', 'Error: file not found'),
  row('error', '2.1', LIMIT, "You've hit your monthly spend limit.", "You've hit your limit of three wishes"),

  // Anywhere in a dialog, or in the footer.
  row('dialog', 'all', /^[│ ]{0,4}❯ \d\. |(?:^[│ ]{0,4}(?:Press )?|[·,] )(?:Esc to (?:cancel|exit)|Enter to (?:select|confirm))(?:$| [ ·│]|,)/im, ' ❯ 1. Yes', '1. Hit Enter to confirm'),
  row('request', 'all', /^[│ ]{0,2}(?:(?:Bash|PowerShell) command|(?:Edit|Create|Write|Overwrite|Read) file|Edit notebook|Fetch|Tool use)(?:$| [ │])/, ' Bash command', 'Fetch the washing in'),
  row('overlay', '2.1', /^▔{20}/, '▔'.repeat(80), '▔▔▔ Sale ▔▔▔'),
  row('keys', '2.1', /(?:^ *|· )esc\s+to\s+(?:cancel|close|exit|go\s+back|clear)(?:$| ·)/im, '  / to search · esc to close', 'Press Esc to close it.'),
  row('plan', 'all', /^[│ ]{0,4}(?:Ready to code\?|Here is Claude's plan:)[ │]*$/, ' Ready to code?', 'Ready to code? Then go.'),
  row('approval', 'all', /^[│ ]{0,4}(?:Claude has written up a plan\b|Would you like to proceed\?[ │]*$)/, ' Would you like to proceed?', 'Would you like to proceed with Kyoto?'),
  row('question', '2.0, 2.1', /[☐☒]|^Ask(?: · | {2})/, 'Ask · Test', 'Ask your admin'),
  row('busy', '2.1', /\besc to interrupt\b/, '  ⏸ manual mode on · esc to interrupt', '  ? for shortcuts')
]

const BY_KIND = new Map<Marker['kind'], RegExp[]>()
for (const {kind, pattern} of MARKERS) BY_KIND.set(kind, [...(BY_KIND.get(kind) ?? []), pattern])

export function match(kind: Marker['kind'], text: string): RegExpExecArray | undefined {
  for (const pattern of BY_KIND.get(kind) ?? []) {
    const found = pattern.exec(text)
    if (found) return found
  }
  return undefined
}

export const is = (kind: Marker['kind'], text: string): boolean => match(kind, text) !== undefined

/** What a permission dialog asks for, by its title. */
export const PERMISSIONS: [title: RegExp, notice: Key][] = [
  [/^(?:Bash|PowerShell) command/, 'waitsToRun'],
  [/^Edit (?:file|notebook)/, 'waitsToEdit'],
  [/^(?:Create|Write|Overwrite) file/, 'waitsToWrite'],
  [/^Read file/, 'waitsToRead'],
  [/^Fetch/, 'waitsToFetch'],
  [/^Tool use/, 'waitsToUseTool'],
  [/^(?:Ready to code|Exit plan mode)/, 'waitsWithPlan'],
  [/trust|^Accessing workspace/i, 'waitsForTrust']
]

/** Choices that Claude Code adds to every question. */
export const STOCK_CHOICE = /^(?:Type something|Chat about this|Other$)/
