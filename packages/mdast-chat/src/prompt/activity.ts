type Activity = 'build' | 'write' | 'news' | 'images' | 'local' | 'think' | 'web'

/** A guess, so it goes only by plain requests. The first match wins. */
const ACTIVITIES: [RegExp, Activity][] = [
  [/\b(?:fix|debug|implement|refactor|deploy|compile)\b|\b(?:build|run) (?:a|an|the|my|me)\b/i, 'build'],
  [/\b(?:edit|update|rename|move|delete|create|save)\b[^.?!\n]{0,40}\b(?:files?|folders?|readme)\b/i, 'write'],
  [/(?<!\b(?:good|great|bad) )\bnews\b|\bheadlines\b/i, 'news'],
  [
    /\b(?:find|show|get|search)\b[^.?!\n]{0,20}\b(?:image|picture|photo)s?\b|^(?:image|picture|photo)s? of\b/i,
    'images'
  ],
  [/\b(?:near (?:me|here)|nearby|nearest)\b/i, 'local'],
  [/\b(?:research|compare|analy[sz]e|investigate|step by step)\b/i, 'think'],
  [/\b(?:search (?:for|the web|online)|look up|google|weather|price of)\b/i, 'web']
]

/** What Claude will probably be doing, before any tool call shows it. */
export function likelyActivity(prompt: string): Activity | undefined {
  return ACTIVITIES.find(([words]) => words.test(prompt))?.[1]
}
