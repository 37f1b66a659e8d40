import {plainText} from 'mdast-chat'
import {fromMarkdown} from 'mdast-util-from-markdown'
import {gfmFromMarkdown} from 'mdast-util-gfm'
import {gfm} from 'micromark-extension-gfm'
import {remark} from 'remark'
import remarkChatSyntax from 'remark-chat-syntax'
import remarkGfm from 'remark-gfm'
import {describe, expect, test} from 'vitest'
import {show} from './shape.ts'

/** A parser that reads nothing from the processor. */
function closedParser() {
  this.parser = (text) => fromMarkdown(text, {extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()]})
}

const nodes = (node) => [node, ...(node.children ?? []).flatMap(nodes)]

describe.each([
  ['remark-parse', remarkGfm],
  ['a parser that takes no extensions', closedParser]
])('over %s', (_, plugin) => {
  const processor = remark().use(plugin).use(remarkChatSyntax)

  test.each([
    ['<:_x_:2> **<@1>** $a*b*c$', 'emoji(_x_,2) strong{user(1)} a*b*c'],
    ['https://a.b/_x_/y C:\\Users\\_a', 'link(https://a.b/_x_/y){https://a.b/_x_/y} C:\\Users\\_a'],
    ['<thinking>\n**a** Array<string>\n</thinking>', '<thinking>\nstrong{a} Array<string>\n</thinking>'],
    ['www.a.b, ann@a.b and [open', 'www.a.b, ann@a.b and [open'],
    ['A\n\n    It is *prose*.', 'A ¶ It is emphasis{prose}.'],
    ['A\n    - b\n        - c', 'A ¶ list{listItem{b ¶ list{listItem{c}}}}'],
    ['A\n      ```js\n      b\n      ```\nC', 'A ¶ code(js){b} ¶ C'],
    [
      '`<@1> $x^2$ https://a.b/?c&amp;d` `<b ` or `>`',
      'inlineCode{<@1> $x^2$ https://a.b/?c&amp;d} inlineCode{<b } or inlineCode{>}'
    ],
    ['> ~~~\n> <@1> C:\\a\\_b\n> ~~~', 'blockquote{code{<@1> C:\\a\\_b}}'],
    ['[a](C:\\b\\c) [d](<b c>) <https://a.b>', 'link(C:\\b\\c){a} link(b c){d} link(https://a.b){https://a.b}'],
    ['[$x^2$]\n\n[$x^2$]: https://a.b/?c&amp;d', 'link(https://a.b/?c&d){x²}'],
    ['|a|b|\n|-|-|\n|`$\\|x\\|^2$`|$c|', 'table{a|b / inlineCode{$|x|^2$}|$c}'],
    ['|a|b|\n|-|-|\n|$*x*|y^2$|', 'table{a|b / $emphasis{x}|y^2$}'],
    ['\u2e00\u2e01 &#x2e02; <@1> `\u2e03<@2>`', '\u2e00\u2e01 \u2e02 user(1) inlineCode{\u2e03<@2>}']
  ])('%j', (source, expected) => {
    expect(show(processor.parse(source))).toBe(expected)
  })

  test("an image's text and title and a fence's info keep their atoms", () => {
    const all = nodes(processor.parse("![$x^2$ <@1>](a.png '$y_1$ <b>')\n\n```js {a=$x$} \nb\n```"))
    expect(all.find(({type}) => type === 'image')).toMatchObject({alt: '$x^2$ <@1>', title: '$y_1$ <b>'})
    expect(all.find(({type}) => type === 'code').value).toBe('{a=$x$}\nb')
  })

  test('an atom has the position at which it is written', () => {
    const {position} = nodes(processor.parse('a &amp;\n     b <@1>')).find(({type}) => type === 'mention')
    expect(position).toEqual({start: {line: 2, column: 8, offset: 15}, end: {line: 2, column: 12, offset: 19}})
  })

  test('a fence that the parser does not see keeps its body', () => {
    expect(plainText(processor.parse('Steps\n2. ```\n   body\n   ```'))).toContain('body')
  })

  test('text that leaves no character free for a mask loses nothing', () => {
    const every = Array.from({length: 0xd800 - 0x2e00}, (_, index) => String.fromCharCode(0x2e00 + index)).join('')
    expect(plainText(processor.parse(`a${every} C:\\b`))).toBe(`a${every} C:\\b`)
  })
})

/** Reads `@` as a node of its own. */
function remarkAt() {
  const tokenize = (effects, ok) => (code) => {
    effects.enter('at')
    effects.consume(code)
    effects.exit('at')
    return ok
  }
  function at(token) {
    this.enter({type: 'at', value: ''}, token)
    this.exit(token)
  }
  this.data('micromarkExtensions', [...(this.data('micromarkExtensions') ?? []), {text: {64: {tokenize}}}])
  this.data('fromMarkdownExtensions', [...(this.data('fromMarkdownExtensions') ?? []), {exit: {at}}])
}

test.each([
  ['before', [remarkGfm, remarkAt, remarkChatSyntax]],
  ['after', [remarkChatSyntax, remarkAt, remarkGfm]]
])('micromark extensions work when added %s the plugin', (_, plugins) => {
  expect(show(remark().use(plugins).parse('a@b <@1> ~~c~~ www.a.b'))).toBe('aat{}b user(1) delete{c} www.a.b')
})
