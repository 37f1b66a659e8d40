import {plainText} from 'mdast-chat'
import {remark} from 'remark'
import remarkMemoryResults from 'remark-memory-results'
import {VFile} from 'vfile'
import {describe, expect, test} from 'vitest'
import {textForm} from '../../../tests/support/text-form.ts'

const NOON = Date.UTC(2024, 10, 9, 12)
const HOUR = 3_600_000
const note = (id, more = {}) => ({id, type: 'bugfix', title: `Note ${id}`, created_at_epoch: NOON + id * HOUR, ...more})
const notes = (count) => Array.from({length: count}, (_, index) => note(index + 1))
const session = (id) => ({id, request: `Task ${id}`, learned: 'Much', created_at_epoch: NOON + id * HOUR})
const asked = {id: 70, prompt_text: 'Why?', created_at_epoch: NOON}
const fenced = (value) => `\`\`\`json\n${JSON.stringify(value)}\n\`\`\``

function run(value, data = {}, options = undefined) {
  const processor = remark().use(remarkMemoryResults, options)
  const file = new VFile({value: typeof value === 'string' ? value : fenced(value), data})
  const tree = textForm(processor.runSync(processor.parse(file), file))
  const text = plainText(tree)
  const ids = Array.from(text.matchAll(/Note (\d+)/g), ([, id]) => Number(id))
  return {tree, text, ids, attached: tree.children.find(({type}) => type === 'attachment')?.value}
}

test('works under plain remark, on JSON with no fence', () => {
  const output = String(
    remark()
      .use(remarkMemoryResults)
      .processSync(JSON.stringify([note(1, {title: 'a *b* c'})]))
  )
  expect(output).toContain('🔴 **#1** a \\*b\\* c')
})

describe('recognition', () => {
  test('records in blocks of their own are one result', () => {
    expect(
      run(
        notes(2)
          .map((each) => JSON.stringify(each))
          .join('\n\n')
      ).text
    ).toMatch(/^Found 2 results/)
  })

  test.each([
    ['one record', fenced(note(1))],
    ['JSON Lines', `\`\`\`\n${JSON.stringify(note(1))}\r\n${JSON.stringify(session(2))}\n\`\`\``],
    ['a search of every kind', fenced({results: {observations: [note(1)], sessions: [], prompts: []}})],
    ['wrapped rows', fenced({timeline: [{type: 'observation', data: note(1)}]})],
    ['null fields', fenced([note(1, {subtitle: null, facts: null, project: null})])]
  ])('%s', (_, reply) => {
    const {text, tree} = run(reply)
    expect(text).toContain('Note 1')
    expect(text).not.toMatch(/null|undefined/)
    expect(tree.children.map(({type}) => type)).not.toContain('code')
  })

  test.each([
    ['tickets', fenced([{id: 1, type: 'feature', title: 'Dark mode', created_at: '2024-11-09', format: 'md'}]), ''],
    ['a request log', fenced([{id: 1, request: 'GET /', completed: true}]), ''],
    ['records among other rows', fenced([note(1), {name: 'Ann'}]), ''],
    ['another service’s empty search', fenced({query: 'x', results: []}), ''],
    ['another service’s error', fenced({error: 'connect ECONNREFUSED 127.0.0.1:5432'}), ''],
    ['an example', `A row looks like this:\n\n${fenced(note(1))}`, ''],
    ['JSON that was asked for', fenced(note(1)), 'give me that as JSON'],
    ['broken JSON', fenced(notes(2)).replace(']', ''), '']
  ])('%s stay as code', (_, reply, prompt) => {
    expect(run(reply, {prompt}).tree.children.at(-1).type).toBe('code')
  })
})

describe('the prompt picks the view', () => {
  test.each([
    ['search memory for notes', 'Found 4 results'],
    ['What was happening around then?', 'Timeline'],
    ['How did we fix it?', '🔴 Bugfix #1: Note 1'],
    ['show me #2', '🔴 Bugfix #2: Note 2'],
    ['Catch me up', 'Recent work'],
    ['What did I ask?', 'Found 1 prompt:'],
    ['did we fix full-text search?', 'Found 4 results']
  ])('%j', (prompt, opening) => {
    expect(run([...notes(2), session(3), asked], {prompt}).text.slice(0, opening.length)).toBe(opening)
  })

  test('a view with no records of its kind gives way to the index', () => {
    expect(run(notes(2), {prompt: 'Catch me up'}).text).toMatch(/^Found 2 results/)
  })

  test('the full view is of the best match', () => {
    const records = [note(1), note(2, {title: 'Note 2: deployed the cache'})]
    expect(run(records, {prompt: 'How did the deployment go?'}).ids).toEqual([2])
  })

  test('a question about recent work is grouped by age, newest first', () => {
    const {text, ids} = run([note(1), note(200), note(100)], {
      prompt: 'What bugs did we fix?',
      now: new Date(NOON + 201 * HOUR)
    })
    expect(ids).toEqual([200, 100, 1])
    expect(text.match(/^Past \w+/gm)).toEqual(['Past day', 'Past week', 'Past month'])
  })

  test('a long timeline is cut around its anchor', () => {
    expect(run({anchor: 20, timeline: notes(40)}).ids).toEqual([15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25])
  })

  test('an anchor tells a session from an observation with the same id', () => {
    expect(run({anchor: 'S1', timeline: [note(1), session(1)]}).text).toContain('around Session #1')
  })

  test('options win', () => {
    expect(run(notes(20), {prompt: 'timeline'}, {view: 'index', detail: 'standard'}).text).toContain('Showing 15 of 20')
    expect(() => run([], {}, {view: 'grid'})).toThrow('`view` must be one of index, full')
  })
})

describe('what is left out is attached', () => {
  test.each([
    ['notes?', 5],
    ['list them', 15],
    ['top 7', 7],
    ['everything', 20]
  ])('%j shows %i of 20', (prompt, count) => {
    const {ids, attached} = run(notes(20), {prompt})
    expect(ids).toHaveLength(count)
    expect(attached).toBe(count < 20 ? JSON.stringify(notes(20)) : undefined)
  })

  test('so is a field that the view does not show', () => {
    const record = note(1, {narrative: 'Ran `ls`.', facts: '["a fact"]'})
    expect(run(record).attached).toBeDefined()
    expect(run(record, {prompt: 'details'}).attached).toBeUndefined()
    expect(run({...record, owner: 'Zed'}, {prompt: 'details'}).attached).toBeDefined()
  })
})
