// A turn of each kind, from Claude Code's output to what a channel of the mock Discord holds.
import {deliver, withFeedback} from 'discord-deliver'
import {alert, briefing, render} from 'remark-preset-peter'
import {describe, expect, test, vi} from 'vitest'
import {connect, patiently} from '../../packages/discord-deliver/test/discord.ts'
import {faults} from '../bank/rules.ts'
import {finalAnswer, init, said, toolResult, toolUse} from '../discord/claude-events.ts'

async function channelAfter(output, options) {
  const {discord, question} = await connect()
  await deliver(question, (await render(output, options)).messages)
  return discord.posted(question.channelId)
}

const turn = (tool, result, answer) =>
  init + said('Let me check.') + toolUse('1', tool, {query: 'tides'}) + toolResult('1', result) + finalAnswer(answer)

test('conversation: the answer comes as plain text, without narration, heading or sign-off', async () => {
  const posted = await channelAfter(
    turn(
      'Read',
      'ok',
      '## Bins\n\nThey go out tonight, and the glass is collected on Friday.\n\nLet me know if you need anything else!'
    )
  )
  expect(posted).toMatchObject([
    {content: '**Bins**\nThey go out tonight, and the glass is collected on Friday.', embeds: []}
  ])
})

test('search: the prose leads, and the hits follow on one card', async () => {
  const hits = ['a', 'b'].map((name) => ({
    type: 'text',
    text: JSON.stringify({
      url: `https://${name}.example/`,
      title: `Tides ${name}`,
      description: '<strong>High</strong> water'
    })
  }))
  const posted = await channelAfter(turn('mcp__brave__brave_web_search', hits, 'High water is at 16:20.'), {
    prompt: 'Search for the tide times'
  })
  expect(posted).toMatchObject([
    {
      content: 'High water is at 16:20.',
      embeds: [{color: 0xfb542b, description: expect.stringMatching(/Tides a.*High water.*Tides b/s)}]
    }
  ])
})

test('table: a small one with text after it is no card, so the reply is one message', async () => {
  const table = '| Tent | Sleeps | Best for |\n|---|---|---|\n| Ridge | two | wind |\n| Dome | four | families |'
  const posted = await channelAfter(turn('Read', 'ok', `Two would do.\n\n${table}\n\nI would take the dome.`))
  expect(posted).toHaveLength(1)
  expect(posted[0].content).toMatch(
    /^Two would do\.\n```\nTent +Sleeps.*\nDome +four +families\n```\nI would take the dome\.$/s
  )
})

test('code: after a task the prose stays and the listing is a file', async () => {
  const code = Array.from({length: 20}, (_, index) => `check(${index})`).join('\n')
  const [message, ...others] = await channelAfter(
    turn('Edit', 'ok', `The build passes again.\n\n\`\`\`js\n${code}\n\`\`\``),
    {prompt: 'fix the build'}
  )
  expect(others).toEqual([])
  expect(message.content).toMatch(/^The build passes again\.\s+-# 20 lines/)
  expect(message.attachments).toMatchObject([{filename: 'code.js', size: code.length + 1}])
})

test('schedule: times either side of a clock change are each right', async () => {
  const options = {now: new Date('2027-03-27T08:00Z'), timeZone: 'Europe/London'}
  const [{content}] = await channelAfter(turn('Read', 'ok', '- Today at 6pm: choir\n- Tomorrow at 6pm: swim'), options)
  expect(content.match(/<t:\d+/g)).toEqual(
    ['2027-03-27T18:00Z', '2027-03-28T17:00Z'].map((time) => `<t:${Date.parse(time) / 1000}`)
  )
})

test('a long task: a status names the work, and gives way to the answer', async () => {
  const {question, seen} = await connect()
  async function* output() {
    yield init + toolUse('1', 'mcp__brave__brave_news_search', {query: 'ferries'})
    await vi.waitFor(() => expect(seen()[0]).toMatch(/^📰/), patiently)
    yield toolResult('1') + finalAnswer('The ferry is running.')
  }
  await withFeedback(question, output(), {render, ackDelayMs: 0, editIntervalMs: 5})
  expect(seen()).toEqual(['The ferry is running.'])
})

test('proactive: a briefing is plain content, and an alert arrives with its reactions', async () => {
  const [morning] = await channelAfter(briefing({name: 'Sam', sections: [{label: 'Weather', text: 'Dry'}]}))
  expect(morning.content).toMatch(/^☀️ \*\*Morning, Sam\*\*\s+\*\*Weather\*\* — Dry\s+-# Proactive briefing$/)
  expect(await channelAfter(alert({text: '£55 for the stove.'}))).toMatchObject([{reacted: ['✅', '❌']}])
  const offer = (reactions) => channelAfter(alert({text: 'An offer.', reactions}))
  expect(await offer({'👍': 'accept 🚗 offer'})).toMatchObject([{reacted: ['👍']}])
  expect((await offer({}))[0].reacted ?? []).toEqual([])
})

test.each([
  ['nothing', '', []],
  ['a silent token', turn('Read', 'ok', 'NO_REPLY'), []],
  ['one emoji', '👍', ['👍']],
  [
    'a stream that stops',
    init + said('The first ferry is at six.'),
    [expect.stringMatching(/^The first ferry is at six\.\s+⚠️ .*cut off/)]
  ]
])('edge case: %s', async (_, output, expected) => {
  expect((await channelAfter(output)).map(({content}) => content)).toEqual(expected)
})

describe("PeterBot's sample replies", () => {
  const hit = 'https://ebay.co.uk/...'
  test.each([
    {
      userPrompt: "how's it going Peter?",
      ccRawOutput: "I'm doing well! Always ready to help. What are you working on today?",
      expectedType: 'CONVERSATIONAL',
      expectedSanitiserActions: [],
      expectedFormat: 'plain_text',
      validationRules: [
        'no_embed',
        'no_headers',
        'no_json',
        'under_500_chars',
        'no_cc_artifacts',
        'contains:working on today?'
      ]
    },
    {
      userPrompt: "What's LEGO 42100 going for on eBay UK?",
      ccRawOutput: [
        '⏺ Searching for LEGO 42100 prices...',
        '  brave_web_search: "LEGO 42100 eBay UK price"',
        '⏺ Based on the search results, the LEGO Technic Liebherr R 9800 (42100) is currently listing at:',
        '| Platform | Price Range | Condition |\n|----------|------------|----------|\n| eBay UK | £380-£450 | New/Sealed |\n| eBay UK | £300-£340 | Open Box |\n| BrickLink | £360-£420 | New |',
        'Here are the top results:',
        `1. **LEGO Technic 42100** - ${hit}\n   £399.99 new sealed\n2. **Liebherr R 9800** - ${hit}\n   £385.00 free postage`,
        'Total tokens: 1,247 | Cost: $0.003'
      ].join('\n\n'),
      expectedType: 'MIXED',
      expectedSanitiserActions: ['strip_cc_bullet_markers', 'strip_cc_tool_indicators', 'strip_cc_token_summary'],
      expectedFormat: 'text_plus_embed',
      validationRules: [
        'has_natural_language_summary',
        'has_embed',
        'no_markdown_table',
        'no_cc_artifacts',
        'no_raw_json',
        'search_results_in_embed',
        'contains:£385.00'
      ]
    },
    {
      userPrompt: 'What time is my next meeting?',
      ccRawOutput: [
        `╭${'─'.repeat(40)}╮\n│ Session: peter-main (claude-4-sonnet)  │\n╰${'─'.repeat(40)}╯`,
        '⏺ Let me check your calendar.',
        '  mcp__gcal__list_events',
        '⏺ Your next meeting is a 1:1 with the client at 2:00 PM today.',
        'Total tokens: 832 | Cost: $0.002'
      ].join('\n\n'),
      expectedType: 'CONVERSATIONAL',
      expectedSanitiserActions: [
        'strip_cc_session_header',
        'strip_cc_bullet_markers',
        'strip_cc_tool_indicators',
        'strip_cc_token_summary'
      ],
      expectedFormat: 'plain_text',
      validationRules: [
        'no_embed',
        'no_cc_artifacts',
        'contains_meeting_info',
        'uses_discord_timestamp_or_natural_time',
        'under_300_chars'
      ]
    }
  ])('$userPrompt', async (sample) => {
    expect(
      faults({...sample, expectedChunks: 1}, await render(sample.ccRawOutput, {prompt: sample.userPrompt}))
    ).toEqual([])
  })
})
