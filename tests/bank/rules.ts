import {brokenLimits, readMessages} from '../discord/reader.ts'

const wordCount = (text) => text.split(/\s+/).filter(Boolean).length
const ARTIFACTS =
  /\x1b|[⏺⎿✻✽]|^\s*● |Total tokens:|esc to interrupt|\? for shortcuts|<\/?(?:thinking|tool_call|function_calls)>\n/m

/** Each gets what a reader sees. `prose` is all of it but code; `content` is the text outside embeds, as sent. */
const RULES = {
  no_embed: ({embeds}) => embeds.length === 0,
  has_embed: ({embeds}) => embeds.length > 0,
  no_headers: ({runs, prose}) => !runs.some(({styles}) => styles.includes('heading')) && !/^#{1,6} /m.test(prose),
  has_headers: ({runs}) => runs.some(({styles}) => styles.includes('heading')),
  no_json: ({text}) => !/[{,]\s*"[^"\n]+"\s*:/.test(text),
  no_raw_json: ({prose}) => !/[{,]\s*"[^"\n]+"\s*:/.test(prose),
  no_cc_artifacts: ({prose}) => !ARTIFACTS.test(prose),
  no_markdown_table: ({prose}) => !/^\s*\|.*\|.*\|\s*$|\|\s*:?-{3}/m.test(prose),
  under_300_chars: ({content}) => content.length < 300,
  under_500_chars: ({content}) => content.length < 500,
  under_2000_chars: ({messages}) => messages.every(({content = ''}) => content.length <= 2000),
  has_natural_language: ({content}) => wordCount(content) > 5,
  has_natural_language_summary: ({content}) => wordCount(content.split('\n')[0]) > 5,
  search_results_in_embed: ({embeds}) => embeds.some(({description}) => description?.includes('http')),
  contains_meeting_info: ({text}) => /meeting|1:1|stand-?up|call/i.test(text),
  uses_discord_timestamp_or_natural_time: ({content}) =>
    /<t:\d+(?::\w)?>|\d:\d\d|\d ?[ap]m\b|today|tomorrow|tonight/i.test(content),
  code_block_properly_fenced: ({prose}) =>
    !prose.includes('```') && !/^\s*(?:function \w+\(|(?:const|let|var) \w+ =|def \w+\()/m.test(prose),
  chunks_numbered: ({messages}) =>
    messages.every(({content}, index) => content?.endsWith(`-# (${index + 1}/${messages.length})`)),
  max_list_items_10: ({content}) => (content.match(/^[-*] /gm) ?? []).length <= 10,
  has_code_block: ({code}) => code.length > 0,
  has_attachment: ({files}) => files.length > 0,
  no_attachment: ({files}) => files.length === 0,
  attached: ({files}, wanted) => files.some(({text}) => text.includes(wanted)),
  // The instants, in seconds since 1970, with commas between them.
  stamps: ({content}, wanted) => Array.from(content.matchAll(/<t:(\d+):R>/g), ([, at]) => at).join() === wanted,
  no_timestamp: ({content}) => !content.includes('<t:'),
  has_image: ({embeds}) => embeds.some(({image}) => image),
  starts_with_warning: ({content}) => content.startsWith('⚠️'),
  no_message: ({messages}) => messages.length === 0,
  contains: ({text}, wanted) => text.includes(wanted),
  lacks: ({text}, unwanted) => !text.includes(unwanted)
}

function formatOf({messages, embeds}) {
  if (messages.length === 0) return 'none'
  if (embeds.length === 0) return 'plain_text'
  return messages.some(({content}) => content) ? 'text_plus_embed' : 'embed_only'
}

/** Every way in which a result differs from a case's labels. */
export function faults(item, {messages, type, removed, warnings}) {
  const read = readMessages(messages)
  const seen = {
    ...read,
    messages,
    embeds: messages.flatMap(({embeds = []}) => embeds),
    content: messages.map(({content = ''}) => content).join('\n'),
    prose: read.runs
      .map(({text, styles}) => (styles.includes('block') || styles.includes('code') ? ' ' : text))
      .join('')
  }
  const [fewest, most = fewest] = [item.expectedChunks].flat()
  const broken = item.validationRules.filter((rule) => {
    const [name, ...argument] = rule.split(':')
    return !RULES[name](seen, argument.join(':'))
  })
  return [
    type.toUpperCase() !== item.expectedType && `type ${type}, not ${item.expectedType}`,
    formatOf(seen) !== item.expectedFormat && `format ${formatOf(seen)}, not ${item.expectedFormat}`,
    (messages.length < fewest || messages.length > most) && `${messages.length} messages, not ${item.expectedChunks}`,
    ...item.expectedSanitiserActions
      .filter((action) => !removed.some(({rule}) => rule === action))
      .map((action) => `no ${action}`),
    ...broken,
    ...warnings,
    ...messages.flatMap((message) => brokenLimits(message))
  ].filter(Boolean)
}
