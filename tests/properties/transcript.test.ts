// Saved sessions: whole, cut at either end, and misshapen.
import {readTurnSync} from 'claude-code-output'
import fc from 'fast-check'
import {render} from 'remark-preset-peter'
import {expect, test} from 'vitest'
import {serialsIn, settings} from './generators.ts'
import {fault, MACHINERY, misshape, REAL_TRANSCRIPTS, SAVED, session, toLines} from './sessions.ts'

const shown = ({answer, notes = [], notice = '', request = ''}) => [...notes, answer, notice, request].join('\n')
const transcript = fc.oneof(
  session.map(({rows}) => rows),
  fc.constantFrom(...REAL_TRANSCRIPTS.map((lines) => lines.map((line) => JSON.parse(line))))
)

test('the last turn is read whole and in order, however the rows were saved', () => {
  fc.assert(
    fc.property(session, fc.constantFrom(...Object.keys(SAVED)), ({rows, count, texts}, form) => {
      const turn = readTurnSync(SAVED[form](rows))
      expect(turn.answer).toBe(texts.join('\n\n'))
      expect(turn.state).toBe('complete')
      expect(serialsIn(shown(turn))).toEqual([...Array(count).keys()])
      expect(shown(turn)).not.toMatch(MACHINERY)
    }),
    settings(300)
  )
})

test('the messages hold each word of the last turn once, and nothing else of the session', async () => {
  await fc.assert(
    fc.asyncProperty(session, async ({rows, count}) => {
      const {messages} = await render(toLines(rows))
      const text = messages.map(({content, files = []}) => [content, ...files.map(({content}) => content)]).join('\n')
      expect(serialsIn(text).toSorted((a, b) => a - b)).toEqual([...Array(count).keys()])
      expect(text).not.toMatch(MACHINERY)
      expect(text).not.toContain('earlier')
    }),
    settings(40)
  )
})

test('any run of rows shows none of their JSON', () => {
  fc.assert(
    fc.property(
      transcript,
      fc.nat(),
      fc.nat(5),
      fc.constantFrom('lines', 'indented', 'list'),
      (rows, at, more, form) => {
        const some = rows.slice(at % rows.length).slice(0, more + 1)
        expect(shown(readTurnSync(SAVED[form](some)))).not.toMatch(MACHINERY)
      }
    ),
    settings(300)
  )
})

test('a transcript that is cut inside a row, at its start or its end, shows none of its JSON', () => {
  fc.assert(
    fc.property(transcript, fc.nat(), fc.boolean(), (rows, place, isHead) => {
      const text = toLines(rows)
      // At least one row is whole.
      const [first, last] = [text.indexOf('\n'), text.lastIndexOf('\n', text.length - 2) + 1]
      const part = isHead ? text.slice(0, first + (place % (text.length - first))) : text.slice(place % (last + 1))
      expect(shown(readTurnSync(part))).not.toMatch(MACHINERY)
    }),
    settings(300)
  )
})

test('a misshapen row before the last turn costs none of its answer', () => {
  fc.assert(
    fc.property(session, fc.nat(), fault, fc.constantFrom('lines', 'list'), ({rows, start, texts}, at, how, form) => {
      fc.pre(start > 0)
      const turn = readTurnSync(SAVED[form](rows.with(at % start, misshape(rows[at % start], ...how))))
      expect(turn.answer).toBe(texts.join('\n\n'))
    }),
    settings(300)
  )
})
