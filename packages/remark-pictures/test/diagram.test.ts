import fc from 'fast-check'
import {expect, test} from 'vitest'
import {drawGraph} from '../src/diagram/draw-graph.ts'
import {drawSequence} from '../src/diagram/draw-sequence.ts'
import {layOut} from '../src/diagram/layout.ts'
import {readMermaid} from '../src/diagram/mermaid.ts'
import {createPainter} from '../src/painter.ts'
import {NO_LABEL} from '../src/scene.ts'

const read = (source) => readMermaid(source).figure
const edgesOf = (source) =>
  read(source).edges.map(({from, to, label, line, tail, head}) =>
    [from, tail, line, label, head, to].filter(Boolean).join(' ')
  )

test.each([
  ['graph TD; a-->b; b---c', ['a solid arrow b', 'b solid c']],
  ['graph LR\na & b -->|yes| c ==> d', ['a solid yes arrow c', 'b solid yes arrow c', 'c thick arrow d']],
  ['graph LR\na--ok-->b\nb -. "a --> b" .-> my-db', ['a solid ok arrow b', 'b dashed a --> b arrow my-db']],
  ['graph LR\na <--> b\nb --x c\nc o--o d', ['a arrow solid arrow b', 'b solid cross c', 'c ring solid ring d']],
  ['graph LR\na["x --> y; z"] --> b', ['a solid arrow b']],
  ['stateDiagram-v2\nOn --> Off : 5:30', ['On solid 5:30 arrow Off']],
  ['classDiagram\nZoo <|-- Pen\nPen ..> Key', ['Zoo triangle solid Pen', 'Pen dashed open Key']],
  ['erDiagram\nA |o..|{ B-C : has', ['A zeroOrOne dashed has oneOrMore B-C']]
])('%j has its edges', (source, edges) => {
  expect(edgesOf(source)).toEqual(edges)
})

test('a message goes from its sender to its receiver', () => {
  expect(read('sequenceDiagram\nparticipant web-app\nMy box-->>web-app: ok: 200')).toMatchObject({
    actors: ['web-app', 'My box'],
    steps: [{from: 1, to: 0, dashed: true, head: 'arrow', text: 'ok: 200'}]
  })
})

test.each([
  'graph TD\na --> b\nb -> c',
  'graph TD\na --> b c',
  'graph TD\na[open --> b',
  'graph TD\na --> b\nclick a "https://example.com"',
  'graph TD\na@{ shape: cloud }',
  'graph TD\nsubgraph one\na',
  'graph TD\na[#9829;]',
  'sequenceDiagram\nA->>B: hi\nB says no',
  'sequenceDiagram\nloop\nA->>B: hi',
  'stateDiagram\nstate A {\nx\n--\ny\n}',
  'classDiagram\nA <=> B',
  'erDiagram\nA ||--o{ B',
  `graph TD\n${Array.from({length: 41}, (_, at) => `n${at}`).join('\n')}`
])('%j is refused whole', (source) => {
  expect(() => read(source)).toThrow(/not understood|never closed|over 40 nodes/)
})

test.each([
  'graph LR\nsubgraph g [w1]\na[w2] -->|w3| b{w4}\nend\ng -- w5 --> c[("w6<br>w7")]\nc -->|w8| c',
  'stateDiagram\n[*] --> w1 : w2\nw1 : w3\nstate "w4" as s {\nw5 --> [*]\n}\nnote left of w1\nw6\nend note',
  'classDiagram\nclass w1~w2~ {\n<<w3>>\n+w4\n+w5()\n}\nw1 "w6" --> "w7" w8 : w9\nnote "w10"',
  'erDiagram\nw1 ||--o{ w2 : w3\nw1 {\nw4 w5 PK "w6"\n}',
  'sequenceDiagram\nactor a as w1\nalt w2\na->>+w3: w4\nelse w5\nw3->>-w3: w6\nend\nNote left of a: w7'
])('every label of %j is in its picture, as text', async (source) => {
  const figure = read(source)
  const painter = {...(await createPainter(source, [], 'en')), png: (node) => node}
  const {children} = await ('steps' in figure ? drawSequence : drawGraph)(figure, NO_LABEL, painter)
  const wordsIn = (text) => [...new Set(text.match(/w\d+/g))].sort()
  expect(wordsIn(children.map(({text}) => text).join())).toEqual(wordsIn(source))
  expect(Buffer.from(children[0].src).toString()).not.toMatch(/(?<!\.)w\d|<text/)
})

test('every edge runs from its own node to its own node', async () => {
  const pairs = fc.array(fc.tuple(fc.nat(6), fc.nat(6)), {minLength: 1, maxLength: 10})
  await fc.assert(
    fc.asyncProperty(pairs, fc.constantFrom('TB', 'LR', 'BT', 'RL'), async (edges, direction) => {
      const graph = read(`graph TD\n${edges.map(([from, to]) => `n${from} --> n${to}`).join('\n')}`)
      const label = {...NO_LABEL, width: 60, height: 40}
      const figures = [...graph.vertices.values()].map((vertex) => ({vertex, label, sections: []}))
      const {boxes, routes} = await layOut(graph, figures, [], direction, 0)
      const reach = (id, {x, y}) => {
        const box = boxes.get(`n${id}`)
        return Math.max(Math.abs(x - box.x) / box.width, Math.abs(y - box.y) / box.height)
      }
      edges.forEach(([from, to], index) => {
        expect(reach(from, routes[index].points[0])).toBeCloseTo(0.5)
        expect(reach(to, routes[index].points.at(-1))).toBeCloseTo(0.5)
      })
    }),
    // The example is large enough to be laid out in a worker.
    {seed: 15, numRuns: 60, examples: [[Array.from({length: 30}, (_, at) => [at >> 1, at + 1]), 'TB']]}
  )
})
