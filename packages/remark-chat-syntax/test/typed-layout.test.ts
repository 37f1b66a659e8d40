import {describe, expect, test} from 'vitest'
import {parse, shape} from './shape.ts'

const rule = '━'.repeat(24)
const dashes = '-'.repeat(40)
const types = (source) => parse(source).tree.children.map(({type}) => type)

describe('long rules', () => {
  const script = '# Read it\nimport csv\n\n# Plot it\nrows = csv.reader(file)\nplot.show(rows)'

  test.each([rule, dashes])('code between two is one block, comments and all (%s)', (line) => {
    const {children} = parse(`Run this:\n\n${line}\n${script}\n${line}\n\nThat is all.`).tree
    expect(children).toMatchObject([{type: 'paragraph'}, {type: 'code', value: script}, {type: 'paragraph'}])
  })

  test.each(['x = 2\ny = 3', 'Set it up first.\nrows = csv.reader(file)\nplot.show(rows)', '- a.b(c);\n- d.e(f);'])(
    '%j between two is not code',
    (text) =>
      expect(types(`So:\n\n${rule}\n${text}\n${rule}\n\nDone.`)).toEqual([
        'paragraph',
        'thematicBreak',
        text.startsWith('-') ? 'list' : 'paragraph',
        'thematicBreak',
        'paragraph'
      ])
  )

  test('a title between two is a heading, and a sentence is not', () => {
    expect(types(`${rule}\n1. Plans\n${rule}\nA | B\n- | -\n1 | 2`)).toEqual(['heading', 'table'])
    expect(types(`${rule}\nThank you.\n${rule}`)).not.toContain('heading')
  })

  test('the bar of a sum stays', () => expect(shape(`12 + 30\n${rule}\n42`)).toContain(rule))
})

test.each([
  ['###見出し', 'heading'],
  ['##**Plan**', 'heading'],
  ['-項目', 'list'],
  ['-**Fuel**: oil', 'list'],
  ['・項目', 'list'],
  ['· item', 'list'],
  ['· 5 = 20', 'paragraph'],
  ['##linux is a channel', 'paragraph'],
  ['#日本', 'paragraph'],
  ['-v is a flag', 'paragraph'],
  ['-**5** degrees', 'paragraph'],
  ['・・・そして', 'paragraph']
])('%j is a %s', (source, type) => expect(types(source)).toEqual([type]))

test('bare code is fenced from its opening line to its closing bracket, after a list too', () => {
  const code = 'server <- function(input) {\n  flush(function() {\n    print("done")\n  }, once = TRUE)\n})'
  expect(parse(`1. Try this\n\n${code}\n\nThen run it.`).tree.children).toMatchObject([
    {type: 'list'},
    {type: 'code', value: code},
    {type: 'paragraph'}
  ])
})

describe('tables', () => {
  const head = '| A | B | C |\n|-|-|-|\n| 1 | 2 | 3 |'
  const rows = (source) =>
    parse(source).tree.children.map(({type, children}) => (type === 'table' ? children.length : type))

  test('one may stand right under a list item', () => expect(rows(`1. Plans\n${head}`)).toEqual(['list', 2]))
  test('a row may lack its first pipe', () => expect(rows(`${head}\n4|5|||`)).toEqual([3]))
  test('a cell may run on as a list', () => expect(rows(`${head}\n| 4 | 5 |\n- a\n- b\n| 7 | 8 | 9 |`)).toEqual([4]))

  test('rows in a later section are a table, if they have as many cells', () => {
    expect(rows(`${head}\n\nMore\n\na | b | c\nd | e | f`)).toEqual([2, 'paragraph', 3])
    expect(rows(`${head}\n\na | b\nd | e`)).toEqual([2, 'paragraph'])
    expect(rows('a | b | c\nd | e | f')).toEqual(['paragraph'])
  })
})

test('the points of an outline keep their depth, and a hanging line does not', () => {
  const indents = (source) => parse(source).tree.children[0].data?.indents
  expect(indents('I. Setup\n   A. Deal\n   B. Brief')).toEqual([0, 1, 1])
  expect(indents('Setup takes\n   a while')).toBeUndefined()
})

test('lines set in with em spaces keep their places under the first', () => {
  expect(shape('So:\n\n\u2003\u2003A = [1 0\n\u2003\u2003\u20030 1]')).toBe('So: ¶ A = [1 0\n\u20030 1]')
})
