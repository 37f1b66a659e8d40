import {paragraph, subtext} from 'mdast-chat'
import {remarkConversational} from 'remark-reply'
import {describe, expect, test} from 'vitest'
import {notice, run, transform} from './run.js'

const chat = (value, data = {}, options = {}) => run(remarkConversational, value, data, options).text

describe('headings', () => {
  test.each([
    ['one level is bold', '### A\n\n### B', '**A**\n\n**B**'],
    ['the upper of two is underlined', '## A\n\n### B', '**<u>A</u>**\n\n**B**'],
    [
      'the middle of three is italic',
      '# A\n\n## B\n\n### C\n\n# D',
      '**<u>A</u>**\n\n**_B_**\n\n**C**\n\n**<u>D</u>**'
    ],
    ['a title differs from its sections', '# A\n\n## B\n\n### C', '**<u>A</u>**\n\n**_B_**\n\n**C**'],
    [
      'over bold text, a third level has a sign in place of a style',
      '## A\n\n### B\n\n#### C\n\n**Tip:** d\n\n## E',
      '**<u>A</u>**\n\n**_B_**\n\n**› C**\n\n**Tip:** d\n\n**<u>E</u>**'
    ],
    ['bold does not nest', '## **Big** `deal`', '**Big `deal`**'],
    ['in a quote', '> ## A', '> **A**'],
    ['an empty one goes', '##\n\nText', 'Text']
  ])('%s', (_, value, expected) => {
    expect(chat(value)).toBe(expected)
  })

  test('can be kept', () => {
    expect(chat('## A', {}, {keepHeadings: true})).toBe('## A')
  })
})

describe('sign-offs', () => {
  const lead = 'The parcel left the depot this morning, and it should be with you by Friday at the latest.\n\n'

  test.each([
    ['Done.\n\nLet me know if you need anything else!', 'Done.'],
    ['Done. I hope this helps! Feel free to ask if you have any more questions. 😊', 'Done.'],
    ['It is **£40**. Anything else?', 'It is **£40**.'],
    ['**Done.** Hope that helps.', '**Done.**'],
    ['Done  \nHope that helps.', 'Done'],
    ['Done.\n\n---\n\n*If you have questions, don’t hesitate to ask.*', 'Done.'],
    ['Shall I list it? Let me know if you need anything else.', 'Shall I list it?']
  ])('drops the end of %j', (value, expected) => {
    expect(chat(lead + value)).toBe(lead + expected)
  })

  test.each([
    'Let me know if you need anything else!',
    'Done.\n\nWant me to book the 9:15?',
    'Red or blue? Let me know.',
    'Done. Let me know if you want more on the Kyoto leg.',
    'Let me know if you need anything else.\n\nThe parcel left today.',
    'You could end with:\n\nLet me know if you have any questions.',
    'Try this.\n\n> Let me know if you have any questions.',
    'Run `npm test` and let me know if you need more help.',
    'Done. "Hope this helps!"'
  ])('keeps %j', (value) => {
    expect(chat(value)).toBe(value)
    if (!value.endsWith('else!')) expect(chat(lead + value)).toBe(lead + value)
  })

  test('the close of a message drafted for the user stays', () => {
    const value = 'Hi Jo, it went today.\n\nLet me know if you have any questions.'
    expect(chat(value, {prompt: 'Draft a reply to the buyer'})).toBe(value)
  })

  test('the removal is recorded, and can be turned off', () => {
    const value = `${lead}Hope this helps!`
    expect(run(remarkConversational, value).file.messages).toMatchObject([
      {source: 'removed', ruleId: 'strip_sign_off', reason: 'Hope this helps!'}
    ])
    expect(chat(value, {}, {keepSignOff: true})).toBe(value)
  })
})

describe('the proactive embed', () => {
  const value = '⏰ **Reminder**\nBins out.'
  const now = new Date('2027-01-04T06:45:00Z')
  const wrap = (text, data, prepare = undefined) =>
    transform(remarkConversational, text, data, {proactiveEmbed: true}, prepare).nodes

  test('is amber, with the title, the small print and the time in their places', () => {
    expect(wrap(value, {now}, (tree) => tree.children.push(subtext('Scheduled')))).toEqual([
      {
        type: 'embed',
        kind: 'proactive',
        color: 0xf59e0b,
        title: '⏰ Reminder',
        footer: 'Scheduled',
        timestamp: now.toISOString(),
        children: [expect.objectContaining(paragraph('Bins out.'))]
      }
    ])
  })

  test('leaves a linked title in the body, and a notice outside', () => {
    const [card, after] = wrap('🔔 **[Offer](https://a.example)**', {}, (tree) => tree.children.push(notice('Cut off')))
    expect(card.title).toBeUndefined()
    expect(JSON.stringify(card)).toContain('https://a.example')
    expect(after.data.notice).toBe(true)
  })

  test('is off by default, and never holds chat', () => {
    expect(chat(value)).toBe(value)
    expect(wrap('Morning!', {})[0].type).toBe('paragraph')
    expect(wrap(value, {type: 'conversational'})[0].type).toBe('paragraph')
  })
})
