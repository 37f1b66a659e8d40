// A diagram that skips a word or turns an arrow says something else.
import fc from 'fast-check'
import {expect, test} from 'vitest'
import {serialsIn, settings} from '../../../tests/properties/generators.ts'
import {readMermaid} from '../src/diagram/mermaid.ts'

/** `@` is a new name and `§` is a new text. */
const STATEMENTS = {
  'flowchart TD': [
    '@ --> @',
    '@[§] -->|§| @(§)',
    '@ -- § --> @{§}',
    '@["§"] -.-> @ & @',
    '@((§)) <==> @; @',
    'subgraph §\n@\nend',
    '@ -. § .-> @[(§)]'
  ],
  sequenceDiagram: [
    '@->>@: §',
    '@-->>+@: §',
    'Note over @,@: §',
    'loop §\n@-x@: §\nend',
    'alt §\nelse §\nend',
    'title §'
  ],
  'stateDiagram-v2': ['[*] --> @', '@ --> @: §', '@ : §', 'state @ {\n@\n}', 'note left of @\n§\nend note'],
  classDiagram: ['@ <|-- @ : §', '@ "§" --> "§" @', 'class @ {\n+§\n§()\n}', '@ : §', 'note for @ "§"'],
  erDiagram: ['@ ||--o{ @ : "§"', '@ {\n@ @ PK "§"\n}', '@ }|..|| @ : @'],
  pie: ['"§" : 5', '"§": 2.5', 'title §']
}
const SIGNS = [
  '',
  '',
  '',
  ' & ',
  ': ',
  '; ',
  ' - ',
  '<br>',
  ' (a) ',
  '"',
  '|',
  ' #1 ',
  ' < ',
  ']',
  '%%',
  ' --> ',
  '`',
  '~',
  ','
]

const diagram = fc
  .constantFrom(...Object.keys(STATEMENTS))
  .chain((kind) =>
    fc.array(fc.constantFrom(...STATEMENTS[kind]), {minLength: 1, maxLength: 3}).map((lines) => [kind, ...lines])
  )

function attempt(source) {
  try {
    return readMermaid(source)
  } catch (error) {
    expect(error.name).toBe('Error')
  }
}

test('a diagram has every name and word of its source, or is refused', () => {
  let read = 0
  fc.assert(
    fc.property(
      diagram,
      fc.array(fc.constantFrom(...SIGNS), {minLength: 1}),
      fc.constantFrom('\n', '\r\n  '),
      (lines, signs, end) => {
        let count = 0
        const word = () => `w${count++}q`
        const source = lines
          .join('\n')
          .replace(/[@§\n]/g, (mark) =>
            mark === '\n' ? end : mark === '@' ? word() : word() + signs[count % signs.length] + word()
          )
        const result = attempt(source)
        if (!result) return
        read++
        const text = JSON.stringify(result, (_, value) => (value instanceof Map ? [...value.values()] : value))
        expect(new Set(serialsIn(text)).size, source).toBe(count)
      }
    ),
    settings(1500)
  )
  expect(read).toBeGreaterThan(settings(1500).numRuns / 4)
})

test('a flowchart has the arrows that were written', () => {
  const name = fc.constantFrom('a', 'ok', 'x', 'o', 'xray', 'a-b', 'v1.2', 'é', 'End', '1')
  const link = fc.constantFrom('-->', '--->', '==>', '-.->', '-->|no|', '-- ok -->', '--ok-->', '-. x .->', '== o ==>')
  fc.assert(
    fc.property(
      fc.array(fc.tuple(name, link, name), {minLength: 1}),
      fc.constantFrom('', ' '),
      fc.constantFrom('\n', ';', ';\n'),
      (edges, gap, end) => {
        const source = `graph LR\n${edges.map((edge) => edge.join(gap)).join(end)}`
        const drawn = attempt(source)?.figure.edges.map(({from, to, head, tail}) => [from, to, head, tail])
        if (drawn) expect(drawn, source).toEqual(edges.map(([from, , to]) => [from, to, 'arrow', undefined]))
      }
    ),
    settings(1000)
  )
})
