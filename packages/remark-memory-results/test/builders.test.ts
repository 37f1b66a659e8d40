import {plainText} from 'mdast-chat'
import {fullView, indexView, invalidParameters, promptView, sessionView, timelineView} from 'remark-memory-results'
import {expect, test} from 'vitest'

const text = (children) => plainText({type: 'root', children})
const late = {id: 1, type: 'change', title: 'Late', created_at: '2024-11-09 23:30:00'}

test('days and times are the reader’s, and UTC is named when their zone is unknown', () => {
  expect(text(timelineView([late], {timeZone: 'Asia/Tokyo'}))).toContain('Nov 10, 2024\n8:30 AM')
  expect(text(timelineView([late]))).toMatch(/Nov 9, 2024\n11:30 PM.*times in UTC$/s)
  expect(text(fullView([late]))).toContain('Date: Nov 9, 2024 at 11:30 PM UTC')
})

test('an epoch may be in seconds, and a bad date is left out', () => {
  expect(text(indexView([{...late, created_at_epoch: 1_700_000_000}]))).toContain('Nov 14, 2023')
  expect(text(indexView([{...late, created_at: '2024-99-99'}]))).toBe('Found 1 result:\n✅ #1 Late')
})

test.each([['["a","b"]'], [['a', 'b']], ['- a\r\n- b\n']])('the list %j has two entries', (facts) => {
  expect(text(fullView([{id: 1, type: 'change', facts}]))).toBe('✅ Change #1\nKey facts:\na\nb')
})

test('a prompt is cut at 200 characters, except in full', () => {
  const prompt = {id: 1, prompt_text: 'word '.repeat(60).trim()}
  expect(text(promptView([prompt]))).toContain(`“${'word '.repeat(40).trim()}…”`)
  expect(text(fullView([prompt]))).toContain(`“${prompt.prompt_text}”`)
})

test('observations go under the session that they name', () => {
  const records = [
    {id: 1, request: 'A', memory_session_id: 'a'},
    {id: 2, request: 'B', memory_session_id: 'b'},
    {id: 3, type: 'bugfix', title: 'In A', memory_session_id: 'a'},
    {id: 4, type: 'bugfix', title: 'Stray'}
  ]
  expect(text(sessionView(records))).toMatch(
    /Request: A\nObservations:\n🔴 #3 In A\n.*Request: B\nOther observations:\n🔴 #4 Stray$/s
  )
})

test('a type with no emoji of its own is named', () => {
  expect(text(indexView([{id: 1, type: 'security_alert', title: 'Leak'}]))).toContain('📝 Security alert #1 Leak')
})

test('a view of nothing says so', () => {
  for (const view of [indexView, promptView, fullView, timelineView, sessionView]) {
    expect(text(view([], {query: 'x'}))).toMatch(/^No results found for “x”\./)
  }
})

test('invalid parameters link to the help only if it has an address', () => {
  expect(text(invalidParameters({limit: 'too big'}))).toBe('⚠️ Invalid search parameters:\nlimit: too big')
  expect(invalidParameters({limit: 'too big'}, 'https://a.example/').at(-1).children[1].url).toBe('https://a.example/')
})
