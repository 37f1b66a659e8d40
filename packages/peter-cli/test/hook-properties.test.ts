// A hook's input: alone, damaged, and after a transcript that lags behind it.
import {mkdtempSync, rmSync, writeFileSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {join} from 'node:path'
import {readTurnSync} from 'claude-code-output'
import fc from 'fast-check'
import {afterAll, expect, test} from 'vitest'
import {serialsIn, settings} from '../../../tests/properties/generators.ts'
import {fault, MACHINERY, misshape, REAL_HOOKS, SAVED, session, toLines} from '../../../tests/properties/sessions.ts'
import {withTranscript} from '../src/hook.ts'

const folder = mkdtempSync(join(tmpdir(), 'hook-'))
afterAll(() => rmSync(folder, {recursive: true}))

const shown = ({answer, notes = [], notice = ''}) => [...notes, answer, notice].join('\n')
const realHook = fc.constantFrom(...REAL_HOOKS.map((line) => JSON.parse(line)))
const sorted = (hook) => Object.fromEntries(Object.entries(hook).sort())

/** As `peter send --hook` reads it, when the transcript has been written up to some byte. */
async function readBoth(hook, rows, place) {
  const path = join(folder, 'session.jsonl')
  const bytes = Buffer.from(toLines(rows))
  writeFileSync(path, bytes.subarray(0, Math.max(bytes.length - (place % (2 * bytes.length)) / 2, 0)))
  return readTurnSync(await withTranscript(JSON.stringify({...hook, transcript_path: path})), {from: 'stream-json'})
}

function shownOrRefused(text) {
  try {
    return shown(readTurnSync(text))
  } catch (error) {
    expect(error.message).toMatch(/^The input looks like a hook's/)
    return ''
  }
}

test('Stop gives its message once and nothing of an earlier turn, however far the transcript lags', async () => {
  await fc.assert(
    fc.asyncProperty(session, fc.nat(), async ({rows, hook}, place) => {
      const turn = await readBoth(hook, rows, place)
      const serials = serialsIn(shown(turn))
      expect(turn.answer).toBe(hook.last_assistant_message)
      expect(turn.state).toBe('complete')
      expect(serials).toEqual([...new Set(serials)])
      expect(shown(turn)).not.toMatch(MACHINERY)
      expect(shown(turn)).not.toContain('earlier')
    }),
    settings(300)
  )
})

test('with no ids to go by, Stop is not joined to a turn that was stopped or failed', () => {
  const row = (type, content, more) => ({parentUuid: null, sessionId: 's', type, message: {content}, ...more})
  const hook = {...JSON.parse(REAL_HOOKS[4]), prompt_id: undefined}
  for (const end of [row('user', '[Request interrupted by user]'), row('assistant', 'API Error: 500', {error: 'x'})]) {
    const turn = readTurnSync([row('user', 'Hi'), row('assistant', 'The tide is out.'), end, hook])
    expect([shown(turn).trim(), turn.state]).toEqual(['Saved it in `a.txt`.', 'complete'])
  }
})

test('another hook repeats nothing that the transcript says', async () => {
  await fc.assert(
    fc.asyncProperty(session, realHook, fc.nat(), async ({rows, hook: {prompt_id}}, hook, place) => {
      fc.pre(hook.hook_event_name !== 'Stop')
      const text = shown(await readBoth({...hook, prompt_id}, rows, place))
      expect(text).not.toMatch(MACHINERY)
      expect(text).not.toContain('The value')
    }),
    settings(100)
  )
})

test('it reads the same however it was saved', () => {
  fc.assert(
    fc.property(realHook, fc.constantFrom(...Object.keys(SAVED)), (hook, form) => {
      expect(shown(readTurnSync(SAVED[form]([sorted(hook)])))).toBe(shown(readTurnSync(JSON.stringify(hook))))
    }),
    settings(100)
  )
})

test('a misshapen field shows none of its JSON', () => {
  fc.assert(
    fc.property(realHook, fault, (hook, how) => {
      expect(shownOrRefused(JSON.stringify(misshape(hook, ...how)))).not.toMatch(MACHINERY)
    }),
    settings(300)
  )
})

test('once it has named its transcript, damaged JSON is read or refused, and never shown', () => {
  const insert = fc.constantFrom('', '"', '\n', '\\', '}', ',', '\0', '\n}\n')
  fc.assert(
    fc.property(
      realHook,
      fc.nat(2),
      fc.nat(),
      insert,
      fc.constantFrom(0, 1, 9999),
      (hook, indent, place, sign, cut) => {
        const text = JSON.stringify(hook, undefined, indent)
        const from = text.indexOf('.jsonl"') + 7
        const at = from + (place % (text.length - from + 1))
        expect(shownOrRefused(text.slice(0, at) + sign + text.slice(at + cut))).not.toMatch(/session_id|\.jsonl/)
      }
    ),
    settings(500)
  )
})
