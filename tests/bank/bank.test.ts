import {render} from 'remark-preset-peter'
import {expect, test} from 'vitest'
import {formatters, readers} from '../../packages/remark-preset-peter/src/plugins.ts'
import {cases} from './cases.ts'
import {faults} from './rules.ts'

const COUNTS = {
  brave_image_search: 30,
  brave_local_search: 30,
  brave_news_search: 50,
  brave_web_search: 100,
  casual_conversation: 150,
  cc_artifact_contamination: 50,
  code_requests: 82,
  data_table_responses: 80,
  edge_cases: 21,
  error_scenarios: 40,
  factual_qa: 104,
  json_leakage: 41,
  list_requests: 50,
  long_responses: 40,
  mixed_content: 61,
  proactive_messages: 20,
  schedule_calendar: 70
}

async function faultsOf(item, options) {
  const {ccRawOutput, userPrompt: prompt, now, timeZone} = item
  return faults(item, await render(ccRawOutput, {prompt, now: now && new Date(now), timeZone, ...options}))
}

test('the bank has its 17 categories at their sizes, and no id twice', () => {
  const counts = {}
  for (const {category} of cases) counts[category] = (counts[category] ?? 0) + 1
  expect(counts).toEqual(COUNTS)
  expect(new Set(cases.map(({id}) => id)).size).toBe(cases.length)
})

test('every case meets every one of its labels', async () => {
  const failures = []
  for (const item of cases) {
    const found = await faultsOf(item)
    if (found.length > 0) failures.push(`${item.id}: ${found.join('; ')}`)
  }
  expect(failures).toEqual([])
})

// One from each category in turn, the last first, so that any plugin's cases come up early.
const place = ({id, category}) => COUNTS[category] - Number(/\d+$/.exec(id))
const interleaved = cases.toSorted((a, b) => place(a) - place(b))

test.each(Object.keys({...readers, ...formatters}))('some case fails with %s switched off', async (key) => {
  for (const item of interleaved) {
    if ((await faultsOf(item, {[key]: false})).length > 0 && (await faultsOf(item)).length === 0) return
  }
  expect.unreachable(`No case depends on ${key}: add one that does.`)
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
