// What users may rely on for ever. Add to these lists with care, and never remove from them.
import {spawnSync} from 'node:child_process'
import {readdirSync, readFileSync} from 'node:fs'
import {fileURLToPath} from 'node:url'
import {render} from 'remark-preset-peter'
import {expect, test} from 'vitest'

const packages = new URL('../packages/', import.meta.url)

/** Values and types, by entry point. */
const EXPORTS = {
  'chat-deliver':
    'Adapter AskOptions Button CanUseTool Card Chat DeliverOptions DeliveryError Destination Envelope Failure FeedbackOptions Line Posted Press Reaction Receipt createChat networkFailure',
  'chat-sentences': 'Key Locale Say Saying tables translator',
  'claude-code-output':
    'ChecklistItem FileChange Input LiveEvent LiveReader Options PendingRequest Removal SessionEvent ToolCall Turn Usage createLiveReader needsEmulator readTurn readTurnSync',
  'discord-deliver':
    'AskOptions CanUseTool DeliverOptions DeliveryError FeedbackOptions OutgoingMessage Receipt Target alertReactions askInChat deliver handleAnswer withFeedback',
  'mask-secrets': 'Mask Options Secrets createMask maskSecrets',
  'mdast-chat':
    'Attachment Dialect Drawing Embed EmbedField Excerpt Formula Inline InlineFormula Mark Mention ReplyType Run Spoiler Subtext Target Timestamp TurnFacts Underline areClose asksForCode asksForWhole attachment checkRange displayWidth embed embedField embedToBlocks excerpt grid inlineFiles isLabel isTitle joinLines list lower paragraph plainText previewOf printable recordRemoval registerFallbacks replyTypes resolveReferences runningTotal splitLines strong subtext targetOf timestamp toRuns',
  'mdast-util-chunk': 'Options Result chunk',
  'peter-preview': 'Options Reply toHtml',
  'remark-chat-syntax': 'Options default',
  'remark-discord': 'AllowedMentions ApiMessage Message MessageEmbed Options default toApi',
  'remark-discordify': 'default discordify',
  'remark-json-to-summary': 'JsonValue Options default extractJson',
  'remark-local-files': 'Options default',
  'remark-memory-results':
    'MemoryRecord Observation Options SessionSummary UserPrompt default fullView indexView invalidParameters noResults promptView serviceUnavailable sessionView timelineView',
  'remark-parse-fast': 'default',
  'remark-pictures': 'Options default',
  'remark-preset-peter':
    'Alert ApiMessage Briefing InstructionOptions Locale Message Options Reminder ReplyType Result ScheduleEvent agenda alert briefing default extractJson instructions reminder render toApi',
  'remark-preset-peter/slack': 'Message Options Result toSlack',
  'remark-preset-peter/telegram': 'Message Options Result RichMessage toTelegram',
  'remark-reply':
    'ConversationalOptions ErrorSummaryOptions FoldCodeOptions ScheduleEvent ScheduleOptions Signals agenda remarkClassify remarkConversational remarkErrorSummary remarkFoldCode remarkSchedule',
  'remark-rich-fences': 'Options default richFenceInstructions',
  'remark-search-results': 'Options default',
  'remark-slack': 'Message Options SPOILER_BLOCK default',
  'remark-strip-cc-artifacts': 'Options default',
  'remark-table-to-embed': 'Options default',
  'slack-deliver':
    'AskOptions CanUseTool DeliverOptions DeliveryError FeedbackOptions OutgoingMessage Receipt Target askInChat deliver handleAnswer withFeedback',
  'remark-telegram': 'Message Options RichMessage RichOptions default',
  'remark-terminal': 'Options default',
  'telegram-deliver':
    'AskOptions CanUseTool DeliverOptions DeliveryError FeedbackOptions OutgoingMessage Receipt Target askInChat deliver handleAnswer withFeedback'
}

const FLAGS = {
  render:
    '--to --width --prompt --from --columns --notes --time-zone --now --table-width --locale --files --pictures --no-mask --json --explain --jsonl',
  preview:
    '--prompt --from --columns --notes --time-zone --now --table-width --locale --files --pictures --no-mask --out',
  playground: '--port --no-open --out',
  send: '--to --prompt --from --columns --notes --time-zone --now --table-width --locale --files --pictures --no-mask --mention --key --hook',
  instructions: '--to --no-rich-fences --files --pictures',
  migrate: '--write --check',
  plugin: ''
}

/** The names that a declaration file exports. */
function exported(file) {
  const source = readFileSync(file, 'utf8')
  const listed = [...source.matchAll(/^export (?:type )?\{([^}]*)\}/gm)].flatMap(([, names]) =>
    names.split(',').flatMap((name) => name.match(/\w+(?=\s*$)/) ?? [])
  )
  const declared = [...source.matchAll(/^export (?:(default)|(?:declare )?\w+ (\w+))/gm)].map(
    ([, isDefault, name]) => isDefault ?? name
  )
  return [...new Set([...listed, ...declared])].sort().join(' ')
}

test('the exports are these and no others', () => {
  const entries = readdirSync(packages).flatMap((name) => {
    const {exports = {}} = JSON.parse(readFileSync(new URL(`${name}/package.json`, packages), 'utf8'))
    // What the packages share among themselves is no promise to users.
    const {'./internal': _, ...offered} = exports
    return Object.entries(offered).map(([path, {types}]) => [
      name + path.slice(1),
      exported(new URL(`${name}/${types}`, packages))
    ])
  })
  expect(Object.fromEntries(entries)).toEqual(EXPORTS)
})

test('the commands and their flags are these and no others', () => {
  const help = (...args) =>
    spawnSync(process.execPath, [fileURLToPath(new URL('peter-cli/dist/main.js', packages)), ...args, '--help'], {
      encoding: 'utf8'
    }).stdout
  const commands = help().match(/(?<=^ {2})\w+/gm)
  expect(
    Object.fromEntries(commands.map((name) => [name, (help(name).match(/(?<=^ {2})--[\w-]+/gm) ?? []).join(' ')]))
  ).toEqual(FLAGS)
})

test("render's options are these and no others", async () => {
  const {message} = await render('', {unknown: true}).catch((error) => error)
  expect(message.split(': ')[1].match(/\w+/g).join(' ')).toBe(
    'prompt from columns notes now timeZone type locale secrets parser plugins chatSyntax stripArtifacts raw searchResults memoryResults classify errorSummary richFences jsonToSummary schedule tableToEmbed foldCode conversational allowedMentions discord'
  )
})
