import {expect, test} from 'vitest'
import {drawGraph} from '../src/diagram/draw-graph.ts'
import {drawSequence} from '../src/diagram/draw-sequence.ts'
import {flawOf} from '../src/diagram/flaws.ts'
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

test.each([
  [String.raw`Step 1:\nBoil`, 'Step 1:\nBoil'],
  [String.raw`Plan B:\nWait`, 'Plan B:\nWait'],
  [String.raw`one\ntwo\nthree`, 'one\ntwo\nthree'],
  [String.raw`C:\new<br>src\lib\net`, 'C:\\new\nsrc\\lib\\net'],
  ['**Cache** for src/**/a/**/b and **kwargs', 'Cache for src/**/a/**/b and **kwargs']
])('the label %j is shown as %j', (written, shown) => {
  expect(read(`graph TD\na["${written}"]`).vertices.get('a').label).toBe(shown)
})

/** A graph's shapes as SVG, and the style of each of its texts. */
async function drawingOf(source) {
  const painter = {...(await createPainter(source, [], 'en')), png: (node, size) => ({...node, size})}
  const {children, size} = await drawGraph(read(source), NO_LABEL, painter)
  const texts = Object.fromEntries(children.slice(1).map(({text, style}) => [text, style]))
  return {svg: Buffer.from(children[0].src).toString(), texts, size}
}

test('a node has its fill and its stroke, and text that stands out from them', async () => {
  const {svg, texts} = await drawingOf(
    'graph LR\na --> b\nstyle a fill:#1a1a2e,stroke:#e94560\nstyle b fill:#fe9\nlinkStyle 0 stroke:#fff'
  )
  expect(svg).toMatch(/fill="#1a1a2e"[^>]*fill-opacity="1".*stroke="#e94560"/)
  expect(svg).not.toContain('stroke="#fff"')
  expect([texts.a.color, texts.b.color]).toEqual(['#ffffff', '#1b1f27'])
})

test('a wide tree, large enough for the worker, fits a phone with its leaves in order', async () => {
  const leaves = Array.from({length: 24}, (_, at) => `Day${at}`)
  const {texts, size} = await drawingOf(`graph TD\n${leaves.map((leaf) => `Trip --> ${leaf}`).join('\n')}`)
  expect(size.width).toBeLessThanOrEqual((30 * 310) / 9)
  expect(leaves.toSorted((a, b) => texts[a].top - texts[b].top)).toEqual(leaves)
})

test('a cycle starts where it is entered, whatever was declared first', async () => {
  const {texts} = await drawingOf('graph TD\nc\nb\na --> b --> c --> b')
  expect(['c', 'b', 'a'].sort((a, b) => texts[a].top - texts[b].top)).toEqual(['a', 'b', 'c'])
})

test('an edge between groups runs from frame to frame, with its label between them', async () => {
  const {svg, texts} = await drawingOf(
    'graph TD\nsubgraph g\na --> b\nend\nsubgraph h\nc\nend\ng -->|go| h\nlinkStyle 1 stroke:red'
  )
  const [upper, lower] = [...svg.matchAll(/<rect [^>]*? y="([\d.]+)" width="[\d.]+" height="([\d.]+)"/g)]
    .map(([, top, height]) => ({top: +top, bottom: +top + +height}))
    .sort((a, b) => a.top - b.top)
  const [, start, end] = /d="M\S+ ([\d.]+)L[^"]* ([\d.]+)" stroke="red"/.exec(svg).map(Number)
  expect([start - upper.bottom, end - lower.top].map((gap) => Math.abs(gap) < 1)).toEqual([true, true])
  expect(texts.go.top > start && texts.go.top < end).toBe(true)
})

test.each([
  [{}, undefined],
  [{via: {x: -20, y: 150}}, 'an edge would leave the picture'],
  [{via: {x: 250, y: 250}}, 'an edge would pass behind a text'],
  [{c: {x: 70, y: 250}}, 'a text would be hidden'],
  [{b: {x: 350, y: 250}, via: {x: 350, y: 100}}, 'its branches would be out of order']
])('a layout with %j has the flaw: %s', ({via = {x: 50, y: 150}, b = {x: 50, y: 250}, c = {x: 250, y: 250}}, flaw) => {
  const graph = read('graph TD\na --> b & c')
  const a = {x: 50, y: 50}
  const boxes = new Map(Object.entries({a, b, c}).map(([id, at]) => [id, {...at, width: 60, height: 40}]))
  const routes = new Map([[graph.edges[0], [a, via, b]]])
  expect(flawOf(graph, {width: 400, height: 300, boxes, routes, captions: []}, 'TB')).toBe(flaw)
})
