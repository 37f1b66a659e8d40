import {readdirSync, readFileSync} from 'node:fs'

const folder = new URL('../bank/cases/', import.meta.url)

const cases = readdirSync(folder).flatMap((name) =>
  readFileSync(new URL(name, folder), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
)

const segmenter = new Intl.Segmenter('en', {granularity: 'word'})

/** Each word, and its first four letters, which match through endings and many typos. */
function terms(text) {
  const words = [...segmenter.segment(text.toLowerCase().replace(/['’]/g, ''))].filter(({isWordLike}) => isWordLike)
  return new Set(words.flatMap(({segment}) => [segment, `${segment.slice(0, 4)}…`]))
}

/** The case with this id, or else the one whose prompt is most like it. Rare words count most. */
export function nearestCase(prompt) {
  const exact = cases.find(({id, userPrompt}) => id === prompt.trim().toLowerCase() || userPrompt === prompt)
  if (exact) return exact

  const prompts = cases.map(({userPrompt}) => [...terms(userPrompt)])
  const counts = new Map()
  for (const term of prompts.flat()) counts.set(term, (counts.get(term) ?? 0) + 1)
  const weigh = (list) => list.reduce((sum, term) => sum + Math.log(cases.length / counts.get(term)) ** 2, 0)
  const wanted = terms(prompt)
  const scores = prompts.map((list) => weigh(list.filter((term) => wanted.has(term))) / Math.sqrt(weigh(list) || 1))
  const best = scores.reduce((a, b) => Math.max(a, b))
  return best > 0 ? cases[scores.indexOf(best)] : undefined
}
