import {render} from 'remark-preset-peter'
import {toSlack} from 'remark-preset-peter/slack'
import {toTelegram} from 'remark-preset-peter/telegram'
import {describe, expect, test} from 'vitest'

const shown = async (input, options = {}) =>
  (await render(input, options)).messages.map(({content}) => content).join('\n')
const gives = (cases) =>
  test.each(cases)('%j', async (input, expected = input) => expect(await shown(input)).toBe(expected))

describe('headings', () => {
  const document = (...headings) => headings.map((line) => `${line}\n\n${'Some words. '.repeat(90)}`).join('\n\n')
  const titles = async (input, options = {}) => (await shown(input, options)).match(/^(?:#+ |\*\*).*/gm)

  test.each([
    ['# T|## A|### B|#### C', '## __T__|## A|### B|**C**'],
    ['# A|## B|# **C**', '## A|### B|## C'],
    ['#### A|#### B|#### C', '### A|### B|### C'],
    ['### A|#### a|### B', '## A|### a|## B'],
    ['## A|## B', '**A**|**B**']
  ])('a long reply with %s has %s', async (written, drawn) => {
    expect(await titles(document(...written.split('|')))).toEqual(drawn.split('|'))
  })

  test('a reply that fits one message has labels', async () => {
    expect(await titles('## A\n\na\n\n## B\n\nb\n\n## C\n\nc')).toEqual(['**A**', '**B**', '**C**'])
  })

  test('`keepHeadings` changes no level', async () => {
    const options = {conversational: {keepHeadings: true}}
    expect(await titles(document('# A', '## B', '# C'), options)).toEqual(['# A', '## B', '# C'])
  })

  test('a document has header blocks on Slack, and labels on Telegram', async () => {
    const input = document('## A', '### a', '## B', '## C')
    const blocks = (await toSlack(input)).messages.flatMap(({blocks}) => blocks)
    expect(blocks.filter(({type}) => type === 'header').map(({text}) => text.text)).toEqual(['A', 'B', 'C'])
    const entities = (await toTelegram(input)).messages.flatMap(({entities}) => entities)
    expect(entities.filter(({type}) => type === 'underline')).toHaveLength(3)
  })

  gives([
    ['## Verdict\n\n**Yes.** It is flat.', '**__Verdict__**\n**Yes.** It is flat.'],
    ['## Verdict\n\nIt is **flat**.', '**Verdict**\nIt is **flat**.'],
    ['# Report\n\n## Verdict\n\n**Yes.** Flat.', '**__Report__**\n\n***Verdict***\n**Yes.** Flat.'],
    ['# *Report*\n\n## Verdict', '**__Report__**\n\n**Verdict**'],
    ['# Report\n\n## 🎯 Verdict\n\n**Yes.** Flat.', '**__Report__**\n\n**🎯 *Verdict***\n**Yes.** Flat.'],
    ['# Report\n\n## Verdict 🎯\n\n**Yes.** Flat.', '**__Report__**\n\n**› Verdict 🎯**\n**Yes.** Flat.'],
    ['# 报告\n\n## 结论\n\n### 路线\n\n平坦。', '**__报告__**\n\n**结论**\n\n**› 路线**\n平坦。'],
    ['## 1. `src/billing/invoices/rounding.ts`', '**1.\u00a0`src/billing/invoices/rounding.ts`**'],
    ['## 1. `tax.ts`', '**1\\. `tax.ts`**'],
    ['### A\n\na\n\n### B\n\nb\n\n## Sum\n\nc', '**A**\na\n\n**B**\nb\n\n**Sum**\nc'],
    ['**Verdict**:\n\nIt is flat.', '**Verdict**:\nIt is flat.']
  ])
})

describe('lead-ins', () => {
  gives([
    ['1. Pack\n- tent\n\n2. Go\n\n- north', '1. Pack\n   - tent\n\n2. Go\n   - north'],
    ['1. Wake\n2. Pack:\n\n- tent', '1. Wake\n2. Pack:\n   - tent'],
    ['1. Wake\n2. Pack\n\n- Both take an hour'],
    ['Kit\n\n- tent', 'Kit\n- tent'],
    ['4.1 What to take (summer)\n\n- tent', '4.1 What to take (summer)\n- tent'],
    ['✅ All packed.\n\n- tent'],
    ['All packed.\n\n- tent'],
    ['**Kit** - `bag.md`\n- tent']
  ])

  test('a numbered line moves to the next message with its code', async () => {
    const code = `\`\`\`sh\n${'make all\n'.repeat(12)}\`\`\``
    const {messages} = await render(`${'Some words. '.repeat(152)}\n\n1. Build it\n${code}`)
    expect(messages.at(-1).content).toBe(`1. Build it\n${code}`)
  })
})

describe('display maths is a quote', () => {
  gives([
    ['The area is:\n\\[ A = l \\times w \\]\nso double it.', 'The area is:\n> A = l × w\nso double it.'],
    ['$$\nx = 1\n$$\n\nNext.', '> x = 1\n\nNext.'],
    ['1. Add:\n   $$x = 1$$\n2. $$y = 2$$', '1. Add:\n   > x = 1\n2. y = 2'],
    ['So $$x = 1$$ here.', 'So x = 1 here.']
  ])

  test('but ends no list on Telegram', async () => {
    const [{text}] = (await toTelegram('1. Add:\n   $$x = 1$$\n2. Stop')).messages
    expect(text).toBe('1. Add:\n    x = 1\n2. Stop')
  })
})

describe('typed bullets are a list', () => {
  gives([
    ['Pack:\n• Coat\n◦ Hood\n• Boots\nThen go.', 'Pack:\n- Coat\n  - Hood\n- Boots\n\nThen go.'],
    ['1. Pack\n• Coat\n2. Go', '1. Pack\n   - Coat\n2. Go'],
    ['• Coat\n\u2003– Hood\n\u2003– Belt', '- Coat\n  - Hood\n  - Belt'],
    ['Tea • Coffee'],
    ['```\n• Coat\n```']
  ])

  test.each(['[a]: b', '> 5 km', '- 3', '# of seats', '2024. A year'])('and %j stays text in one', async (item) => {
    expect((await toTelegram(`• ${item}\n• Boots`)).messages[0].text).toBe(`• ${item}\n• Boots`)
  })
})

describe('a draft between two rules is a quote', () => {
  const RULE = '─'.repeat(12)
  gives([
    ['A draft:\n\n---\n\nHi Jo,\n\nIt broke.\n\n---\n\nFirmer?', 'A draft:\n> Hi Jo,\n> \n> It broke.\n\nFirmer?'],
    ['A draft:\n---\nHi Jo, it broke.\n---\nFirmer?', 'A draft:\n> Hi Jo, it broke.\n\nFirmer?'],
    ['Warm:\n\n---\n\nHi!\n\n---\n\nCold:\n\n---\n\nSir.\n\n---', 'Warm:\n> Hi!\n\nCold:\n> Sir.'],
    ['Findings:\n\n---\n\n## A\n\na\n\n---\n\n## B\n\nb', 'Findings:\n\n**A**\na\n\n**B**\nb'],
    ['One.\n\n---\n\nTwo.\n\n---\n\nThree.', `One.\n\n${RULE}\n\nTwo.\n\n${RULE}\n\nThree.`]
  ])

  test('other things keep both rules', async () => {
    expect(
      (await shown('Run:\n\n---\n\nFirst.\n\n```\nls\n```\n\nThen rest.\n\n---\n\nDone?')).split(RULE)
    ).toHaveLength(3)
  })
})

describe('a right-to-left line that opens with a Latin word is marked', () => {
  gives([
    ['Docker מותקן כבר במחשב.\nnpm install\nהכול עבר.', '\u200fDocker מותקן כבר במחשב.\nnpm install\nהכול עבר.'],
    ['- `git` مثبت على الجهاز', '- \u200f`git` مثبت على الجهاز'],
    ['In Hebrew it is written like this.\nPeace: שלום']
  ])
})

describe('a link to a file is a code span', () => {
  gives([
    ['[parser.ts:42](src/parser.ts#L42)', '`src/parser.ts:42`'],
    ['[`a.ts:4-9`](src/a.ts#L4-L9)', '`src/a.ts:4-9`'],
    ['[README.md](README.md)', '`README.md`'],
    ['[a.ts:7](src/a.ts#L42)', 'a.ts:7 (`src/a.ts:42`)'],
    ['[a.ts](src/data.ts)', 'a.ts (`src/data.ts`)'],
    ['See [warranty](/home/sam/boiler warranty.pdf).', 'See warranty (`/home/sam/boiler warranty.pdf`).'],
    ['[it](file:///tmp/a%20b.txt)', 'it (`/tmp/a b.txt`)'],
    ['`[a](/b c.pdf)`']
  ])
})

describe('an Insight box is a labelled quote', () => {
  const [top, bottom] = [`★ Insight ${'─'.repeat(37)}`, '─'.repeat(49)]
  gives([
    [`Moved.\n\`${top}\`\n- One\n- Two\n\`${bottom}\`\nDone.`, 'Moved.\n\n> **★ Insight**\n> - One\n> - Two\n\nDone.'],
    [`${top}\nOne.\n${bottom}`, '> **★ Insight**\n> One.'],
    [`\`${top}\`\nStill open`, '**★ Insight**\nStill open'],
    [`\`\`\`\n${top}\n${bottom}\n\`\`\``]
  ])
})

test('lines at several depths keep them, and a hanging indent is dropped', async () => {
  const content = async (input) => (await render(input)).messages[0].content
  expect(await content('A) Boat\n    by day\n        **early**\n    by night\nB) Train')).toBe(
    'A) Boat\n\u2003by day\n\u2003\u2003**early**\n\u2003by night\nB) Train'
  )
  expect(await content('Boat\n    by day\n    by night')).toBe('Boat\nby day\nby night')
})

describe('a sentence or a label at the margin under a list is not part of its last item', () => {
  gives([
    ['1. Sign\n2. Wait\nIt all takes weeks.', '1. Sign\n2. Wait\n\nIt all takes weeks.'],
    ['Pros:\n- Fast\n- Cheap\nCons:\n- Loud', 'Pros:\n- Fast\n- Cheap\n\nCons:\n- Loud'],
    ['1. Sign\n2. Wait\nThat takes weeks.\n3. Sell', '1. Sign\n2. Wait\n   That takes weeks.\n3. Sell'],
    ['- Sign\n- Wait for\nthe post.', '- Sign\n- Wait for\n  the post.'],
    ['- Sign\n- Note:\nIt takes weeks.', '- Sign\n- Note:\n  It takes weeks.'],
    ['1. Sign\nBy hand.\n2. Wait\nFor weeks.', '1. Sign\n   By hand.\n2. Wait\n   For weeks.']
  ])
})
