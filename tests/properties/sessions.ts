// Generated sessions, as Claude Code saves them and tells hooks of them. Each text says who may see it.
import {readFileSync} from 'node:fs'
import fc from 'fast-check'

const linesOf = (name) =>
  readFileSync(new URL(`../fixtures/live/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')

export const REAL_TRANSCRIPTS = ['transcript/one-turn', 'transcript/two-turns'].map(linesOf)
export const REAL_HOOKS = linesOf('hooks/inputs')
export const SESSION = JSON.parse(REAL_HOOKS[0]).session_id
export const toLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('')
/** What only Claude Code's own JSON has. */
export const MACHINERY = new RegExp(`hidden|"\\w+":|session_?id|uuid|\\.jsonl|${SESSION.slice(0, 8)}`, 'i')

const BOOKKEEPING = REAL_TRANSCRIPTS.flat()
  .map((line) => JSON.parse(line))
  .filter(({type, subtype}) => type !== 'user' && type !== 'assistant' && !subtype)
  .map(({uuid, ...row}) => ({...row, content: 'hidden'}))

const TAILS = ['', ' Café 日本語 🌻', '\n\n- a\n- b', ' "so" \\ {x}', '\u2028more', '\n\n```js\nlet a = {}\n```']
const step = fc.constantFrom('note', 'tool', 'tool', 'thinking', 'subagent', 'meta', 'compact', 'again', 'big', 'retry')
const turn = fc.record({
  opener: fc.constantFrom('prompt', 'prompt', 'image', 'skill', 'shell first'),
  steps: fc.array(step, {maxLength: 5}),
  blocks: fc.array(fc.constantFrom(...TAILS), {minLength: 1, maxLength: 3}),
  ending: fc.constantFrom('closed', 'closed', 'open', 'interrupted', 'failed')
})

/** `start` is where the last turn's rows begin, `words` are its last message's, and `hook` is its Stop. */
export const session = fc
  .record({
    turns: fc.array(turn, {minLength: 1, maxLength: 3}),
    noise: fc.array(fc.tuple(fc.nat(), fc.constantFrom(...BOOKKEEPING)), {maxLength: 8})
  })
  .map(({turns, noise}) => {
    const rows = []
    let [count, start, promptId, texts] = [0, 0, '', []]
    const add = (row) =>
      rows.push({parentUuid: null, isSidechain: false, ...row, uuid: `u${rows.length}`, sessionId: SESSION})
    const user = (content, more = {}) => add({promptId, type: 'user', message: {role: 'user', content}, ...more})
    const say = (block, stop_reason, more = {}) =>
      add({message: {role: 'assistant', content: [block], stop_reason}, type: 'assistant', ...more})
    const call = (output) => {
      const id = `t${rows.length}`
      say({type: 'tool_use', id, name: 'Bash', input: {command: 'ls'}}, 'tool_use')
      user([{tool_use_id: id, type: 'tool_result', content: output}])
    }
    const steps = {
      tool: () => call('hidden'),
      big: () => call('hidden '.repeat(1500)),
      thinking: () => say({type: 'thinking', thinking: 'hidden'}, 'tool_use'),
      subagent: () => say({type: 'text', text: 'hidden'}, 'end_turn', {isSidechain: true}),
      meta: () => user('hidden', {isMeta: true}),
      again: () => rows.push(rows.at(-1)),
      retry: () => add({type: 'system', subtype: 'api_error', error: {message: 'hidden'}}),
      compact() {
        add({type: 'system', subtype: 'compact_boundary', compactMetadata: {trigger: 'auto'}})
        user('hidden', {isCompactSummary: true})
      }
    }
    turns.forEach(({opener, steps: names, blocks, ending}, index) => {
      const isLast = index === turns.length - 1
      const sentence = () => `The value is ${isLast ? `w${count++}q` : 'earlier'} in this case.`
      start = rows.length
      promptId = `p${index}`
      if (opener === 'shell first') user('<bash-input>hidden</bash-input>')
      if (opener === 'skill') user('<command-message>hidden</command-message>')
      else user(opener === 'image' ? [{type: 'image', source: {data: 'hidden'}}] : 'hidden')
      for (const name of names) {
        if (name === 'note') say({type: 'text', text: sentence()}, 'tool_use')
        ;(steps[name] ?? steps.tool)()
      }
      texts = blocks.map((tail) => sentence() + tail)
      for (const text of texts) say({type: 'text', text}, 'end_turn')
      if (ending === 'closed') add({type: 'system', subtype: 'turn_duration', durationMs: 5})
      if (isLast) return
      if (ending === 'interrupted') user('[Request interrupted by user]')
      if (ending === 'failed') say({type: 'text', text: 'API Error: 500'}, 'stop_sequence', {isApiErrorMessage: true})
    })
    for (const [place, row] of noise) {
      const at = place % (rows.length + 1)
      rows.splice(at, 0, row)
      if (at <= start) start++
    }
    const hook = {...JSON.parse(REAL_HOOKS[4]), prompt_id: promptId, last_assistant_message: texts.join('\n')}
    return {rows, start, count, texts, hook}
  })

/** Ways in which editors, shells and `jq` save the same rows. */
export const SAVED = {
  lines: toLines,
  crlf: (rows) => `\ufeff${toLines(rows).replaceAll('\n', '\r\n')}`,
  blanks: (rows) => `\n${toLines(rows).replaceAll('\n', ' \n\n')}`,
  indented: (rows) => rows.map((row) => JSON.stringify(row, undefined, 2)).join('\n'),
  'indented after a blank': (rows) => rows.map((row) => JSON.stringify(row, undefined, 2)).join('\r\n\r\n'),
  list: (rows) => JSON.stringify(rows, undefined, 2),
  joined: (rows) => rows.map((row) => JSON.stringify(row)).join('\r'),
  objects: (rows) => rows
}

/** The value with one of its fields, at any depth, swapped or left out. */
export function misshape(value, [choice, ...path], other) {
  if (choice === undefined || typeof value !== 'object' || !value) return other
  const keys = Object.keys(value)
  const key = keys[choice % keys.length]
  return Object.assign(Array.isArray(value) ? [...value] : {...value}, {[key]: misshape(value[key], path, other)})
}
export const fault = fc.tuple(
  fc.array(fc.nat(), {minLength: 1, maxLength: 4}),
  fc.constantFrom(undefined, null, 0, true, '', 'x', [], [null], {}, {toString: 1})
)
