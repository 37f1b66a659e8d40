// These read the finished drawing, as shapes and texts, and compare it with the graph that was generated.
import fc from 'fast-check'
import {expect, test} from 'vitest'
import {settings} from '../../../tests/properties/generators.ts'
import {drawGraph} from '../src/diagram/draw-graph.ts'
import {drawSequence} from '../src/diagram/draw-sequence.ts'
import {readMermaid} from '../src/diagram/mermaid.ts'
import {createPainter} from '../src/painter.ts'
import {NO_LABEL} from '../src/scene.ts'

const words = fc.constantFrom(
  '',
  '',
  ' ok',
  ' the tide',
  ' HarbourMasterService',
  ' waits for the last ferry home',
  '<br>a<br>b'
)
const flowchart = fc.integer({min: 2, max: 12}).chain((count) =>
  fc.record({
    direction: fc.constantFrom('TD', 'LR', 'BT', 'RL'),
    nodes: fc.array(
      fc.record({
        words,
        brackets: fc.constantFrom('[]', '[]', '()', '{}'),
        group: fc.constantFrom(-1, -1, -1, 0, 1, 2)
      }),
      {minLength: count, maxLength: count}
    ),
    groups: fc.constantFrom('none', 'none', 'flat', 'nested'),
    edges: fc.array(fc.record({from: fc.nat(count - 1), to: fc.nat(count - 1), words: fc.option(words, {freq: 2})}), {
      minLength: count - 1,
      maxLength: count + 3
    })
  })
)
const colorOf = (edge) => `#0000${(edge + 16).toString(16)}`

function sourceOf({direction, nodes, groups, edges}) {
  const declare = (group) =>
    nodes.flatMap((node, at) =>
      (groups === 'none' ? -1 : node.group) === group
        ? `n${at}${node.brackets[0]}n${at}${node.words}${node.brackets[1]}`
        : []
    )
  const framed = (group, inner = []) =>
    declare(group).length > 0 ? [`subgraph g${group}`, ...declare(group), ...inner, 'end'] : inner
  return [
    `flowchart ${direction}`,
    ...declare(-1),
    ...framed(0),
    ...(groups === 'nested' ? framed(1, framed(2)) : [...framed(1), ...framed(2)]),
    ...edges.map(({from, to, words}, at) => `n${from} -->${words === null ? '' : `|e${at}${words}|`} n${to}`),
    ...edges.map((_, at) => `linkStyle ${at} stroke:${colorOf(at)}`)
  ].join('\n')
}

/** The corners of an SVG path. */
function cornersOf(d) {
  let [x, y] = [0, 0]
  return [...d.matchAll(/([MLhva])([^MLhvaZ]*)/g)].map(([, command, rest]) => {
    const numbers = rest.split(' ').map(Number)
    const [dx, dy] = command === 'h' ? [numbers[0], 0] : command === 'v' ? [0, numbers[0]] : numbers.slice(-2)
    ;[x, y] = /[ML]/.test(command) ? numbers : [x + dx, y + dy]
    return {x, y}
  })
}

/** A point for every 3 pixels of a line. */
const along = (corners) =>
  corners.slice(1).flatMap((to, at) => {
    const from = corners[at]
    const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 3) || 1
    return Array.from({length: count + 1}, (_, step) => ({
      x: from.x + ((to.x - from.x) * step) / count,
      y: from.y + ((to.y - from.y) * step) / count
    }))
  })
const boundsOf = (points) => {
  const [xs, ys] = [points.map(({x}) => x), points.map(({y}) => y)]
  return {left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys)}
}
const has = ({left, right, top, bottom}, {x, y}) => x > left && x < right && y > top && y < bottom
const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
const middleOf = ({left, right, top, bottom}) => ({x: (left + right) / 2, y: (top + bottom) / 2})

/** The drawing, or nothing if it is refused. Every text must be inside it, clear of the others, and large enough. */
async function draw(source) {
  const {figure} = readMermaid(source)
  const painter = await createPainter(source, [], 'en')
  const drawn = await ('steps' in figure ? drawSequence : drawGraph)(figure, NO_LABEL, {
    ...painter,
    png: (node, size) => ({node, size})
  }).catch((error) => void expect(error.name).toBe('Error'))
  if (!drawn) return
  const [image, ...labels] = drawn.node.children
  const sizes = await painter.measure(
    labels.map((label) => ({...label, style: {...label.style, position: 'relative'}}))
  )
  const page = {left: 0, top: 0, right: image.style.width, bottom: image.style.height}
  const texts = labels.map(({text, style: {left, top, width, fontSize = 30}}, at) => {
    expect((fontSize * 310) / drawn.size.width).toBeGreaterThanOrEqual(9)
    const bounds = {left, top, right: left + width, bottom: top + sizes[at].height}
    expect(has(page, {x: left, y: top}) && has(page, {x: bounds.right, y: bounds.bottom}), text).toBe(true)
    return {name: /^\w+/.exec(text)[0], ...bounds}
  })
  expect(texts.filter((a) => texts.some((b) => a !== b && meet(a, b)))).toEqual([])
  const shapes = [
    ...Buffer.from(image.src)
      .toString()
      .matchAll(/<(?:path|rect) [^>]*>/g)
  ].map(([tag]) => Object.fromEntries([...tag.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, name, value]) => [name, value])))
  return {page, texts, shapes}
}

function expectTrue({direction, nodes, groups, edges}, {page, texts, shapes}) {
  const textOf = (name) => texts.find((text) => text.name === name)
  const outlines = shapes.filter(({stroke}) => stroke === '#2759c4').map(({d}) => cornersOf(d))
  const boxes = nodes.map((_, at) => {
    const [corners, ...more] = outlines.filter((one) => has(boundsOf(one), middleOf(textOf(`n${at}`))))
    expect(more).toEqual([])
    return {...boundsOf(corners), rim: along([...corners, corners[0]])}
  })
  expect(boxes.some((a) => boxes.some((b) => a !== b && meet(a, b)))).toBe(false)

  edges.forEach(({from, to, words}, at) => {
    const [line, tip] = shapes.filter(({stroke}) => stroke === colorOf(at))
    const points = along(cornersOf(line.d))
    const [x, y] = /translate\((\S+) (\S+)\)/.exec(tip.transform).slice(1).map(Number)
    const touches = (node, end) => boxes[node].rim.some((point) => Math.hypot(point.x - end.x, point.y - end.y) < 10)
    expect([touches(from, points[0]), touches(to, points.at(-1)), touches(to, {x, y})]).toEqual([true, true, true])
    expect(points.every((point) => has(page, point))).toBe(true)
    const others = [
      ...boxes.filter((_, node) => node !== from && node !== to),
      ...texts.filter(({name}) => name !== `e${at}`)
    ]
    expect(others.filter((box) => points.some((point) => has(box, point)))).toEqual([])
    if (words !== null && from !== to) expect(points.some((point) => has(textOf(`e${at}`), point))).toBe(true)
  })

  const groupOf = (node) => (groups === 'none' ? -1 : nodes[node].group)
  for (const {x, y, width, height} of shapes.filter(({rx}) => rx)) {
    const frame = {left: +x, top: +y, right: +x + +width, bottom: +y + +height}
    const named = [0, 1, 2].filter((group) => textOf(`g${group}`) && has(frame, middleOf(textOf(`g${group}`))))
    expect(boxes.map((box) => meet(frame, box))).toEqual(nodes.map((_, node) => named.includes(groupOf(node))))
  }

  // The picture may be turned, so its arrows say which way it runs.
  const links = edges.filter(({from, to}) => from !== to)
  const [first] = links
  const tip = first && shapes.filter(({stroke}) => stroke === colorOf(edges.indexOf(first)))[1]
  const isDown = /rotate\(-?90\)/.test(tip?.transform)
  const children = links.filter(({to}, at) => links.findIndex((link) => link.to === to) === at)
  for (const [at, a] of children.entries())
    for (const b of children.slice(at + 1).filter(({from, to}) => from === a.from && groupOf(to) === groupOf(a.to))) {
      const [one, other] = [boxes[a.to], boxes[b.to]]
      const [side, start, end] = isDown ? ['left', 'top', 'bottom'] : ['top', 'left', 'right']
      if (one[start] < other[end] && other[start] < one[end]) expect(one[side], direction).toBeLessThan(other[side])
    }
}

test('edges join their own nodes inside the picture and cross no other, frames hold their members, and siblings keep their order', async () => {
  let count = 0
  await fc.assert(
    fc.asyncProperty(flowchart, async (graph) => {
      const drawing = await draw(sourceOf(graph))
      if (drawing) expectTrue(graph, drawing)
      count += Number(Boolean(drawing))
    }),
    settings(40)
  )
  expect(count).toBeGreaterThan(settings(40).numRuns * 0.85)
})

test('a sequence has its participants in order, and every text clear of the others', async () => {
  const forms = fc.constantFrom('A->>B: m', 'A-->>B: m', 'Note over A,B: m', 'Note left of A: m', 'Note right of B: m')
  const steps = fc.array(fc.tuple(forms, fc.nat(7), fc.nat(7), words), {minLength: 1, maxLength: 8})
  let count = 0
  await fc.assert(
    fc.asyncProperty(fc.array(words, {minLength: 1, maxLength: 8}), steps, async (names, steps) => {
      const lines = steps.map(
        ([form, a, b, text]) => form.replace('A', `p${a % names.length}`).replace('B', `p${b % names.length}`) + text
      )
      const actors = names.map((name, at) => `participant p${at} as p${at}${name}`)
      const drawing = await draw(['sequenceDiagram', ...actors, ...lines].join('\n'))
      const heads = drawing?.texts.filter(({name}) => name !== 'm').sort((a, b) => middleOf(a).x - middleOf(b).x)
      if (heads) expect(heads.map(({name}) => name)).toEqual(names.map((_, at) => `p${at}`))
      count += Number(Boolean(drawing))
    }),
    settings(40)
  )
  expect(count).toBeGreaterThan(settings(40).numRuns * 0.85)
})
