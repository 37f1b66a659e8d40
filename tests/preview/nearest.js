import {readdirSync, readFileSync} from 'node:fs'

const folder = new URL('../bank/cases/', import.meta.url)

const cases = readdirSync(folder).flatMap((name) =>
  readFileSync(new URL(name, folder), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
)

/** Runs of three characters match through typos, endings and languages that have no spaces. */
function trigrams(text) {
  const characters = [
    ...` ${text
      .toLowerCase()
      .replace(/[\s\p{P}]+/gu, ' ')
      .trim()} `
  ]
  return new Set(characters.slice(2).map((last, index) => characters[index] + characters[index + 1] + last))
}

/** The case with this id, or else the one whose prompt is most like it. Rare trigrams count most. */
export function nearestCase(prompt) {
  const exact = cases.find(({id, userPrompt}) => id === prompt.trim().toLowerCase() || userPrompt === prompt)
  if (exact) return exact

  const prompts = cases.map(({userPrompt}) => [...trigrams(userPrompt)])
  const counts = new Map()
  for (const gram of prompts.flat()) counts.set(gram, (counts.get(gram) ?? 0) + 1)
  const weigh = (grams) => grams.reduce((sum, gram) => sum + Math.log(cases.length / counts.get(gram)) ** 2, 0)
  const wanted = trigrams(prompt)
  const scores = prompts.map((grams) => weigh(grams.filter((gram) => wanted.has(gram))) / Math.sqrt(weigh(grams) || 1))
  const best = scores.reduce((a, b) => Math.max(a, b))
  return best > 0 ? cases[scores.indexOf(best)] : undefined
}
