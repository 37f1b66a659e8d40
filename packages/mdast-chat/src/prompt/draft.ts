const PIECE = '(?:e-?mail|message|reply|response|letter|note|text|listing|post|card|dm|sms|comment|review|this|back)'

const SIGNS = [
  // Words are to be made over.
  /\b(?:translat\w+|reword|rephrase|paraphrase|proofread|transcribe|grammar|typos?|(?:engl[ie]s|ingl[eé]s|anglais|angielsk|engels)\w*)\b/i,
  // A message is to be written.
  new RegExp(
    String.raw`\b(?:draft|write|compose|rewrite|polish|shorten|finish|correct)\b[^.?!]{0,60}\b${PIECE}\b`,
    'i'
  ),
  /\b(?:(?:what|how) (?:(?:do|should|can|could|shall|would|did) \w+|to)|you (?:could|can|might)) (?:say|send|write|reply|respond|tell|answer|word|phrase|end|close)\b/i,
  /\b(?:reply|respond) to\b|\b(?:read (?:me|out)|repeat|quote|word for word|verbatim)\b/i,
  /\b(?:to (?:send|say|paste)|(?:can|could) (?:send|paste|copy|forward))\b|\b(?:tell|text|message) (?!me\b|us\b)\w+ that\b/i,
  /\bwhat (?:did|does|do)\b[^.?!]{0,60}\b(?:say|write)\b/i,
  // The words themselves are the subject.
  /\b(?:wording|phrases?|sentences?|sign[ -]?offs?|closings?|closers?|draft|template|polite(?:ly|r)?|formal(?:ly)?|friendlier|lyrics|poem|dialogue)\b/i
]

/** Whether a text asks for, or leads up to, words that matter as words: a message to send, a translation, a quotation. */
export function isAboutWording(text: string): boolean {
  return SIGNS.some((sign) => sign.test(text))
}
