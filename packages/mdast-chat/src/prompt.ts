const WHOLE = /\b(?:full|whole|entire|untruncated|unabridged)(?![\w-])/i

const CODE_WORDS =
  /\b(?:code|snippets?|scripts?|functions?|quer(?:y|ies)|regex(?:es|p)?|commands?|one-liner|examples?|diffs?|patch|json|yaml|sql|raw|output|dump|paste|print|show|see the|config(?:uration)?|schema|payload)\b/i

/** Whether the prompt lifts the caps on long code, tables and records. */
export function asksForWhole(prompt: string | undefined): boolean {
  return WHOLE.test(prompt ?? '')
}

/** Whether the prompt asks to see code or raw data, and not only to have something done. */
export function asksForCode(prompt: string | undefined): boolean {
  return CODE_WORDS.test(prompt ?? '')
}
