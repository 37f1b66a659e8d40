import {plainText} from 'mdast-chat'
import {remark} from 'remark'
import remarkChatSyntax from 'remark-chat-syntax'
import remarkGfm from 'remark-gfm'
import {describe, expect, test} from 'vitest'
import {ACCIDENTS} from '../src/inline/accidents.ts'
import {parse, shape} from './shape.ts'

const reads = (cases) => test.each(cases)('%j', (source, expected = source) => expect(shape(source)).toBe(expected))

describe('Discord tags', () => {
  reads([
    ['<t:1:R> <t:1700000000>', 'timestamp(1,R) timestamp(1700000000)'],
    ['<a:name:1><:_x_:2>', 'emoji(name,1,animated)emoji(_x_,2)'],
    ['</set up:1> <id:customize>', 'command(set up,1) page(customize)'],
    ['<@1> <@!2> <@&3> <#4>', 'user(1) user(2) role(3) channel(4)'],
    ['`<@1>` \\<@2>', 'inlineCode{<@1>} <@2>']
  ])
})

describe('spoilers and subtext', () => {
  reads([
    ['He is ||the **butler**||.', 'He is spoiler{the strong{butler}}.'],
    ['a || b || c, x||y||z and ||u|| = 1'],
    ['\\|\\|not this\\|\\|', '||not this||'],
    ['Hello\n-# small *print*\nAgain', 'Hello ¶ subtext{small emphasis{print}} ¶ Again'],
    ['- a\n-# note', 'list{listItem{a}} ¶ subtext{note}'],
    ['> -# quoted', 'blockquote{subtext{quoted}}'],
    ['a -# b\n-#c']
  ])
})

describe.each(ACCIDENTS)('$name', ({example, lookAlike}) => {
  const styles = (source) => shape(source).match(/(?:strong|emphasis|delete)\{/g)?.length ?? 0
  test('is shown as written', () => expect(shape(example)).toBe(example))
  test('its look-alike keeps its styles', () => expect(styles(lookAlike)).toBeGreaterThan(0))
})

describe('text that markdown would alter', () => {
  reads([
    ['C:\\Users\\_a\\.ssh and %TEMP%\\*.log and \\\\nas\\_share'],
    ['C:\\Program Files\\_x'],
    ['C:\\\\Users\\\\a', 'C:\\Users\\a'],
    ['**C:\\Temp\\_a**', 'strong{C:\\Temp\\_a}'],
    ['¯\\_(ツ)_/¯'],
    ['rm *.log *.tmp, or test_*.py and *_test.py'],
    ['Array<string>, <std::vector> and Ann <ann@example.com>'],
    ['<thinking>\n**a**\n</thinking>', '<thinking>\nstrong{a}\n</thinking>'],
    ['**日本語。**続き', 'strong{日本語。}続き'],
    ['**Note:**text', 'strong{Note:}text'],
    ['f(**kwargs) and g(**kwargs)x'],
    ['&#64;everyone &amp; co', '@everyone & co'],
    ['-'],
    ['***']
  ])
})

describe('bare addresses', () => {
  reads([
    ['See https://a.b/_x_/y.', 'See link(https://a.b/_x_/y){https://a.b/_x_/y}.'],
    ['(https://a.b/c_(d))', '(link(https://a.b/c_(d)){https://a.b/c_(d)})'],
    ['**https://a.b/c**', 'strong{link(https://a.b/c){https://a.b/c}}'],
    ['[https://a.b](https://c.d)', 'link(https://c.d){https://a.b}'],
    ['见https://a.b/c。好', '见link(https://a.b/c){https://a.b/c}。好'],
    ['http://host:PORT/x and me@example.com'],
    ['|a|b|\n|-|-|\n|https://a.b|c|', 'table{a|b / link(https://a.b){https://a.b}|c}']
  ])
})

describe('tables', () => {
  reads([
    ['| a | b |\n|---|\n| 1 | 2 |', 'table{a|b / 1|2}'],
    ['| a | b |\n|-|-|\n| `x | y` | ||end|| |', 'table{a|b / inlineCode{x | y}|spoiler{end}}'],
    ['| a | b |\n|-|-|\n| $|x|$ | 2 |', 'table{a|b / |x||2}'],
    ['| a | b | c |\n|-|-|-|\n| 1 || 3 |', 'table{a|b|c / 1||3}'],
    ['| a | b |\n|-|-|\n| 1 | 2 |\nThat is all.', 'table{a|b / 1|2} ¶ That is all.'],
    ['Here:\na | b\n--- | ---\n1 | 2', 'Here: ¶ table{a|b / 1|2}'],
    ['> | a |\n> |-|-|\n> | 1 |\n> Done', 'blockquote{table{a / 1} ¶ Done}'],
    ['| a | b |\n|-|-|\n| 1 | 2\n3 |\n| 4 | 5', 'table{a|b / 1|2⏎3 / 4|5}'],
    ['| a | b |\n|-|-|\n| 1 | 2 |\n- run `x | y`', 'table{a|b / 1|2} ¶ list{listItem{run inlineCode{x | y}}}'],
    ['| a | b |\n|-|-|\n| 1 | 2 | (rare)\n| 3 | 4 |', 'table{a|b / 1|2 (rare) / 3|4}'],
    ['| a | b |\n|-|-|\n| 1 | \n* x\n* y |\n| 3 | 4 |', 'table{a|b / 1|* x⏎* y / 3|4}'],
    ['a | b\nc | d']
  ])
})

describe('code', () => {
  reads([
    ['```md\n# A\n```sh\nb\n```\nc\n```\nAfter', 'code(md){# A\n```sh\nb\n```\nc} ¶ After'],
    ['```md\nRun:\n```\nb\n```\n```\nAfter', 'code(md){Run:\n```\nb\n```} ¶ After'],
    ['```md\n# A\n```\nThen:\n```sh\nb\n```', 'code(md){# A} ¶ Then: ¶ code(sh){b}'],
    ['```js\na\n\n', 'code(js){a}'],
    ['```js\na```\nAfter', 'code(js){a} ¶ After'],
    ['Run: ```sh\nls\n```\nAfter', 'Run: ¶ code(sh){ls} ¶ After'],
    ['1. a\n   ```py\nif b:\n    c\n   ```\n2. d', 'list(1){listItem{a ¶ code(py){if b:\n    c}} ¶ listItem{d}}'],
    ['```js title="a.js"\nb\n```', 'inlineCode{a.js}: ¶ code(js){b}'],
    ['```bar Steps\nMon: 5\n```', 'strong{Steps} ¶ code(bar){Mon: 5}'],
    ['```spark Weight, in kg\n1 2\n```', 'strong{Weight, in kg} ¶ code(spark){1 2}'],
    ['```chart Steps\nline\nMon,5\n```', 'strong{Steps} ¶ code(chart){line\nMon,5}'],
    ['```mermaid title="Login: v2"\ngraph TD\n```', 'strong{Login: v2} ¶ code(mermaid){graph TD}'],
    ['```mermaid graph TD\nA-->B\n```', 'code(mermaid){graph TD\nA-->B}'],
    ['```chart line Steps\nMon,5\n```', 'code(chart){line Steps\nMon,5}'],
    ['```bar Steps: 2024\nMon: 5\n```', 'code{bar Steps: 2024\nMon: 5}'],
    ['```tree -L 2\nsrc\n```', 'code{tree -L 2\nsrc}'],
    ['```json {"a": 1}\n```', 'code(json){{"a": 1}}'],
    ['Intro\n\n    Indented prose is **prose**.', 'Intro ¶ Indented prose is strong{prose}.'],
    ['Run:\n\n    npm install\n    npm test', 'Run: ¶ code{npm install\nnpm test}'],
    [
      'So:\ndef __init__(self):\n    self.a = 1\n\n    return a\nDone.',
      'So: ¶ code{def __init__(self):\n    self.a = 1\n\n    return a} ¶ Done.'
    ],
    ['x = 5\ny = 6'],
    [
      'Config:\n\n    # web\n    server:\n      hosts:\n        - a',
      'Config: ¶ code{# web\nserver:\n  hosts:\n    - a}'
    ],
    ['```npm install\nnpm test\n```', 'code{npm install\nnpm test}'],
    ['```sh ls\npwd\n```', 'code(sh){ls\npwd}'],
    ['Got:\n{"a": "_b_\\\\"}\n{"a": 2}\nDone', 'Got: ¶ code(json){{"a": "_b_\\\\"}\n{"a": 2}} ¶ Done'],
    ['[1, 2] is a range'],
    ['{"a": oops}']
  ])
})

describe('HTML', () => {
  reads([
    [
      '<b>a</b><br><i>b</i> <code>c</code> <u>d</u> <s>e</s>',
      'strong{a}⏎emphasis{b} inlineCode{c} underline{d} delete{e}'
    ],
    ['H<sub>2</sub>O, x<sup>2</sup>, <a href="https://a.b">c</a>', 'H₂O, x², link(https://a.b){c}'],
    ['<img src="https://a.b/c.png" alt="map">', 'image(https://a.b/c.png){map}'],
    ['Add <i class="home"></i>, or wrap it in <span> and </span>.'],
    ['<div id="root"></div>', 'code(html){<div id="root"></div>}'],
    ['<div><table><tr><td>a</td></tr></div>', 'code(html){<div><table><tr><td>a</td></tr></div>}'],
    ['<ul><li><h3>A</h3>b</li></ul>', 'list{listItem{A⏎b}}'],
    ['10<sup><b>3</b></sup>', '10³'],
    ['Use a <div>, a <b> or a <br> tag'],
    ['<details>\n<summary>More</summary>\n\n- a\n\n</details>\nAfter', 'strong{More} ¶ list{listItem{a}} ¶ After'],
    ['<details><summary>More</summary>Body</details>', 'strong{More} ¶ Body'],
    [
      'So: <table><tr><th>a</th><th>b</th></tr><tr><td><b>1</b></td><td>2|3</td></tr></table>',
      'So: ¶ table{a|b / strong{1}|2|3}'
    ],
    [
      '<table>\n<caption>T</caption>\n<tr><th colspan=2>a<th>b\n<tr><td rowspan=2>1<td>2<td>3\n<tr><td>4<td>5\n</table>',
      'strong{T} ¶ table{a||b / 1|2|3 / |4|5}'
    ],
    [
      '<ol start="3"><li>a<ul><li>b</li></ul></li><li>c</li></ol>',
      'list(3){listItem{a ¶ list{listItem{b}}} ¶ listItem{c}}'
    ],
    ['<h2>A</h2>\n<p>b</p>\n<hr>\n<blockquote>c</blockquote>', 'heading{A} ¶ b ¶ thematicBreak{} ¶ blockquote{c}'],
    ['<pre><code>a &lt; b</code></pre>', 'code{a < b}'],
    ['<pre>&#x27;a&#x27; &rarr; &amp;lt;</pre>', "code{'a' → &lt;}"],
    ['|a|\n|-|\n|<ul><li>b</li><li>c</li></ul>|', 'table{a / • b⏎• c}'],
    ['<div>\n<button>Go</button>\n</div>', 'code(html){<div>\n<button>Go</button>\n</div>}']
  ])

  test('a comment on its own lines is dropped and recorded', () => {
    const {tree, file} = parse('a\n\n<!-- note\nto self -->\n\nb <!-- like this -->')
    expect(plainText(tree)).toBe('a\nb <!-- like this -->')
    expect(file.messages.map(({ruleId, reason}) => [ruleId, reason])).toEqual([
      ['strip_html_comment', '<!-- note\nto self -->']
    ])
  })
})

describe('references, numbers and rules', () => {
  reads([
    ['See [a][x] and ![b][x].\n\n[x]: https://a.b', 'See link(https://a.b){a} and image(https://a.b){b}.'],
    ['A[^1].\n\n[^1]: The *note*.', 'A[1]. ¶ subtext{[1] The emphasis{note}.}'],
    ['Sources\n\n[1]: https://a.b', 'Sources ¶ [1]: link(https://a.b){https://a.b}'],
    ['3. c\n2. b', 'list(3){listItem{c}} ¶ list(2){listItem{b}}'],
    ['1. a\n1. b', 'list(1){listItem{a} ¶ listItem{b}}'],
    ['That is all.\n---\nNext', 'That is all. ¶ thematicBreak{} ¶ Next'],
    ['Title\n---', 'heading{Title}'],
    ['> [!WARNING]\n> Hot', 'blockquote{strong{Warning}\nHot}']
  ])
})

describe('signs that are part of the text', () => {
  reads([
    ['>90% passed\n>= 18 is required'],
    ['- >5 years', 'list{listItem{>5 years}}'],
    ['> 5 of us went', 'blockquote{5 of us went}'],
    ['>>> 1+1\n2'],
    ['+ fast\n- loud'],
    ['+ fast\n+ light', 'list{listItem{fast} ¶ listItem{light}}'],
    ['[PASS]: login\n[FAIL]: checkout\n\nFix the second.', '[PASS]: login\n[FAIL]: checkout ¶ Fix the second.'],
    ['[1]: https://a.b\n\nLast', '[1]: link(https://a.b){https://a.b} ¶ Last'],
    ['handlers[name](event) or fns[0]()'],
    ['see[this](https://a.b)', 'seelink(https://a.b){this}'],
    ['2**10 and 2**-1, __myVar__'],
    ['docker run \\\n-p 80:80 \\\nnginx'],
    ["\\d+\\.\\d+ and -exec rm {} \\; and sed 's/\\(foo\\)/\\1/'"],
    ['1\\. not \\*this\\*', '1. not *this*'],
    ['1. Ann\n2. Bob\n2. Cy', 'list(1){listItem{Ann} ¶ listItem{Bob}} ¶ list(2){listItem{Cy}}']
  ])
})

describe('line breaks', () => {
  test('a paragraph wrapped at a column is joined', () => {
    const lines = [
      'A failed delivery is tried again after a minute, and after that the',
      'wait doubles each time, until **six hours** have passed or the carrier',
      'answers.'
    ]
    expect(shape(lines.join('\n'))).toBe(lines.join(' ').replace('**six hours**', 'strong{six hours}'))
  })

  reads([
    ['the tide goes out\nand the boats lean over\nlike tired horses.'],
    ['Remember to bring the tickets, both passports and the hotel booking\nkeys\nsnacks.'],
    [
      'warn: worker 3 lost its lease on /var/run/queue.sock at 09:00:01 again\nwarn: worker 4 lost its lease on /var/run/queue.sock at 09:00:02 again'
    ]
  ])
})

test('code says whether its fence was open or missing', () => {
  const {children} = parse('{"a": 1}\n\n```\nb\n```\n\n```\nc').tree
  expect(children.map(({data}) => data)).toEqual([{unfenced: true}, undefined, {unclosed: true}])
})

test('CRLF and a BOM make no difference', () => {
  const source = '# A\n\n| a | b |\n|-|-|\n| 1 | 2 |\n\n```js\nc\nd\n```\n-# e\n'
  expect(shape(`\ufeff${source.replaceAll('\n', '\r\n')}`)).toBe(shape(source))
})

test('positions index into the file, past fences and repairs', () => {
  const {tree, file} = parse('| a |\n|-|-|\nb\n\n```js\nc\n\nd\n```\n\n- e\n  ```\n  f\n  ```\n\nlast *word*')
  const written = ({position}) => String(file).slice(position.start.offset, position.end.offset)
  const last = tree.children.at(-1)
  expect(written(tree.children[2])).toBe('```js\nc\n\nd\n```')
  expect(written(last.children[1])).toBe('*word*')
  expect(String(file).split('\n')[last.position.start.line - 1]).toBe('last *word*')
})

test('it works alone under plain remark', () => {
  const output = remark().use(remarkChatSyntax).processSync('||a|| at <t:0:d>, $x^2$<br>b\n-# c')
  expect(String(output)).toBe('||a|| at 1970-01-01, x²\\\nb\n\nc\n')
})

test('remark-gfm may come after it', () => {
  expect(remark().use(remarkChatSyntax).use(remarkGfm).parse('|a|\n|-|').children[0].type).toBe('table')
})

test('it asks for a parser', () => {
  expect(() => remarkChatSyntax.call({})).toThrow('remarkParse')
})
