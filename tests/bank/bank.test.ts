import {render} from 'remark-preset-peter'
import {beforeAll, expect, test} from 'vitest'
import {cases} from './cases.ts'
import {faults} from './rules.ts'

const COUNTS = {
  brave_image_search: 30,
  brave_local_search: 30,
  brave_news_search: 50,
  brave_web_search: 100,
  casual_conversation: 150,
  cc_artifact_contamination: 50,
  code_requests: 80,
  data_table_responses: 80,
  edge_cases: 20,
  error_scenarios: 40,
  factual_qa: 100,
  json_leakage: 40,
  list_requests: 50,
  long_responses: 40,
  mixed_content: 60,
  proactive_messages: 20,
  schedule_calendar: 60
}

let failures = []

beforeAll(async () => {
  const results = []
  for (const item of cases)
    results.push({id: item.id, faults: faults(item, await render(item.ccRawOutput, {prompt: item.userPrompt}))})
  failures = results.filter((result) => result.faults.length > 0)
})

const report = (list) => list.map(({id, faults}) => `${id}: ${faults.join('; ')}`).join('\n')

test('the bank has its 17 categories at their sizes, and no id twice', () => {
  const counts = {}
  for (const {category} of cases) counts[category] = (counts[category] ?? 0) + 1
  expect(counts).toEqual(COUNTS)
  expect(new Set(cases.map(({id}) => id)).size).toBe(1000)
})

test('over 95% of the cases get their type', () => {
  const wrong = failures.filter(({faults}) => faults[0].startsWith('type '))
  console.log(`Classification: ${cases.length - wrong.length} of ${cases.length}`)
  expect(wrong.length, report(wrong)).toBeLessThan(cases.length * 0.05)
})

test('over 98% of the cases meet every one of their labels', () => {
  console.log(`Whole pipeline: ${cases.length - failures.length} of ${cases.length}\n${report(failures)}`)
  expect(failures.length).toBeLessThan(cases.length * 0.02)
})

/** Word triples, with every number alike, so that a template filled with other figures still matches. */
function shingles({userPrompt, ccRawOutput}) {
  // The keys of JSON are its format's, not the author's.
  const words =
    `${userPrompt} ${ccRawOutput}`
      .replace(/\\?"\w+\\?":/g, ' ')
      .toLowerCase()
      .replace(/\d+/g, '0')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  return new Set(words.map((_, index) => words.slice(index, index + 3).join(' ')))
}

/** The pairs of cases that share over half of their word triples. */
function nearDuplicates(items) {
  const sets = items.map(shingles)
  const holders = new Map()
  return sets.flatMap((set, index) => {
    const shared = new Map()
    for (const shingle of set) {
      if (!holders.has(shingle)) holders.set(shingle, [])
      for (const other of holders.get(shingle)) shared.set(other, (shared.get(other) ?? 0) + 1)
      holders.get(shingle).push(index)
    }
    return [...shared]
      .filter(([other, count]) => count / (set.size + sets[other].size - count) > 0.5)
      .map(([other]) => [items[other].id, items[index].id])
  })
}

test('no two cases are near-duplicates', () => {
  expect(nearDuplicates(cases)).toEqual([])
})

test('a case refilled with other figures counts as a near-duplicate', () => {
  const original = cases.find(({category}) => category === 'data_table_responses')
  const copy = {...original, id: 'copy', ccRawOutput: `Sure. ${original.ccRawOutput.replace(/\d/g, '7')}`}
  expect(nearDuplicates([original, copy])).toEqual([[original.id, 'copy']])
})
