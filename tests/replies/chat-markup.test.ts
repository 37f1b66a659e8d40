// Markup that a model wrote for one chat, as each chat shows it.
import {render} from 'remark-preset-peter'
import {toSlack} from 'remark-preset-peter/slack'
import {toTelegram} from 'remark-preset-peter/telegram'
import {describe, expect, test} from 'vitest'

const discord = async (input) => (await render(input)).messages.map(({content}) => content).join('\n')

/** The text, then what each entity of a type covers. */
async function telegram(input, type) {
  const [{text, entities}] = (await toTelegram(input)).messages
  const found = entities.filter((entity) => entity.type === type)
  return [text, ...found.map(({offset, length}) => text.slice(offset, offset + length))]
}

describe('what folds', () => {
  const folded = (input) => telegram(input, 'expandable_blockquote')
  const log = '<details>\n  <summary>Log</summary>\n\n  - dug\n  - sown\n\n</details>\n\nAll done.'

  test('details fold under their label where the chat can fold, and are open elsewhere', async () => {
    expect(await folded(log)).toEqual(['Log\n• dug\n• sown\n\nAll done.', '• dug\n• sown'])
    expect(await discord(log)).toBe('**Log**\n- dug\n- sown\n\nAll done.')
  })

  test('a rich message opens them from the label', async () => {
    const [{rich_message}] = (await toTelegram(log, {telegram: {rich: true}})).messages
    expect(rich_message.blocks).toMatchObject([{type: 'details', blocks: [{type: 'list'}]}, {type: 'paragraph'}])
  })

  test.each([
    ['<details><summary>A</summary>one</details>\n<details>two</details>', 'one', 'two'],
    ['<DETAILS><summary>A</summary>one<details><summary>B</summary>two</details></DETAILS>', 'one\n\nB\ntwo'],
    ['<blockquote expandable>dug\r\nsown</blockquote>', 'dug\nsown'],
    ['<details open><summary>A</summary>one</details>'],
    ['<details><summary>A</summary>\nIt was cut off'],
    ['<blockquote>dug</blockquote>']
  ])('%j', async (input, ...expected) => expect((await folded(input)).slice(1)).toEqual(expected))
})

test.each([
  ['<blockquote>dug\n  sown\n\nwatered</blockquote>', '> dug\n> sown\n> \n> watered'],
  ['Two jobs.\n\n<summary>\n- dig\n- sow\n</summary>', 'Two jobs.\n\n- dig\n- sow'],
  ['<summary>It is dug.</summary>', 'It is dug.'],
  ['End it with </details>', 'End it with </details>'],
  ['It was <tg-spoiler>**the** mole</tg-spoiler>.', 'It was ||**the** mole||.'],
  ['It was <span class="tg-spoiler">a mole</span>, <span>again</span>.', 'It was ||a mole||, again.'],
  ['Wrap it in <tg-spoiler> tags.', 'Wrap it in <tg-spoiler> tags.'],
  ['Call <tel:+15550100|the nursery>.', 'Call the nursery (+15550100).'],
  ['Ask <@U01AB2CD3|ann> in <#C01AB2CD3|plots>.', 'Ask @ann in #plots.']
])('%j on Discord', async (input, expected) => expect(await discord(input)).toBe(expected))

describe("Slack's tags on Slack", () => {
  const elements = async (input) => (await toSlack(input)).messages[0].blocks[0].elements[0].elements

  test.each(['<#C01AB2CD3|plots>', '<#C01AB2CD3>', '<#C01AB2CD3|>'])('%s is a channel', async (tag) => {
    expect(await elements(`See ${tag}!`)).toEqual([
      {type: 'text', text: 'See '},
      {type: 'channel', channel_id: 'C01AB2CD3'},
      {type: 'text', text: '!'}
    ])
  })

  test('a user, a placeholder and a channel of Discord are text', async () => {
    expect(await elements('<@U01AB2CD3|ann> <@U01AB2CD3> <#CHANNELID> <#42>')).toEqual([
      {type: 'text', text: '@ann <@U01AB2CD3> <#CHANNELID> #42'}
    ])
  })
})

describe('what Telegram would make a command', () => {
  test.each(['/srv', '/add-dir', '/start@plot_bot', '~/bin', './run', '/robots.txt'])('%s is code', async (word) => {
    expect(await telegram(`Try ${word}.`, 'code')).toEqual([`Try ${word}.`, word])
  })

  test.each([
    ['(a+b)/2', '(a+b)/\u20602'],
    ['£5 /week', '£5 /\u2060week'],
    ['**£5**/week', '£5/\u2060week'],
    ['||/srv||', '/\u2060srv']
  ])('%s is broken unseen', async (input, text) => expect(await telegram(input, 'code')).toEqual([text]))

  test.each(['and/or 1/2', 'In /srv/www now', 'a / b', 'https://a.example/(x)/y'])('%s is left alone', async (text) => {
    expect(await telegram(text, 'code')).toEqual([text])
  })
})
