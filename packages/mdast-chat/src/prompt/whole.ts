const OUTPUT =
  '(?:file|code|source|script|program|function|class|module|config|diff|patch|output|log|(?:stack ?)?trace(?:back)?|error|' +
  'table|list(?:ing)?|json|data|record|result|response|reply|answer|text|version|contents?|report|detail|thing|lot|' +
  'schedule|timetable|breakdown|history|timeline|implementation|example|query|standing|set|story|observation)s?'
/** The noun ends its phrase: "the full table", but not "a full table service". */
const PHRASE_END = String.raw`(?= ?$| (?:of|for|from|with|in|on|as|to|that|so|and|please|pls|now|again|here|too|this|back|you|i|if)\b)`
const WHOLE_OUTPUT = String.raw`(?:full|whole|entire)(?: (?!(?:of|in|on|for|and|or|time)\b)[\w./'’-]+){0,2} ${OUTPUT}${PHRASE_END}`
const OWNER = '(?:(?:the|an?|my|our|your|its|that|this) )?'
const SHOW = '(?:show|print|paste|display|list|output|dump|post|(?:give|send|tell|get|read) (?:me|us))(?: me| us| out)?'
const WANT = `(?:${SHOW}|give|send|write(?: me| out)?|include|provide|return|share|see|want|need|like|(?:can|could|may) (?:i|we) (?:have|get)|what(?:['’]s| is| are))`

/** Each is tried on one clause. */
const REQUESTS = [
  // "I need the full stack trace"
  String.raw`\b${WANT} ${OWNER}${WHOLE_OUTPUT}`,
  // "Full list please"
  `^(?:(?:and|now|just|please|with) )?${OWNER}${WHOLE_OUTPUT}`,
  // "Show me the whole week", "print the full package.json"
  String.raw`\b${SHOW} (?:the|my|our|your|that|this) (?:(?:whole|entire) (?!milk|food|grain|wheat|number)|full \S+\.\w)`,
  // "The whole month please"
  `^${OWNER}(?:whole|entire) (?:day|week|month|year)(?: please)?$`,
  // "Print it in full", "show session 41 in full"
  String.raw`\b(?:${SHOW}|write|quote)(?: it| them| that| this| (?:\w+ )?#?\d+| ${OWNER}(?:\S+ )?${OUTPUT})? (?:in full|in its entirety)(?: please)?$`,
  '^(?:in )?(?:full|whole)(?: please)?$',
  String.raw`\buntruncated\b|\bunabridged${PHRASE_END}|\bunabridged ${OUTPUT}\b`
].map((source) => new RegExp(source))

const REFUSAL = /(?:\b(?:not|no|never|without|dont|instead of|rather than)|n['’]t)\b/

/** Whether the prompt lifts the caps on long code, tables and records: "full" or "whole", said of the output. */
export function asksForWhole(prompt: string | undefined): boolean {
  if (!prompt || !/full|whole|entire|untruncated|unabridged/i.test(prompt)) return false
  const clauses = prompt.toLowerCase().split(/[.!?:](?!\w)|[,;()\n–—]| - | but /)
  return clauses.some((clause) => {
    const wanted = clause.split(REFUSAL, 1)[0]?.replace(/[*"]/g, '').replace(/\s+/g, ' ').trim() ?? ''
    return REQUESTS.some((request) => request.test(wanted))
  })
}
