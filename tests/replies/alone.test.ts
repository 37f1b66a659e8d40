// Each plugin under plain remark, with no other plugin of ours.
import {remark} from 'remark'
import remarkChatSyntax from 'remark-chat-syntax'
import remarkDiscordify from 'remark-discordify'
import remarkGfm from 'remark-gfm'
import remarkJsonToSummary from 'remark-json-to-summary'
import remarkMemoryResults from 'remark-memory-results'
import {remarkClassify, remarkConversational, remarkErrorSummary, remarkFoldCode, remarkSchedule} from 'remark-reply'
import remarkRichFences from 'remark-rich-fences'
import remarkSearchResults from 'remark-search-results'
import remarkStripCcArtifacts from 'remark-strip-cc-artifacts'
import remarkTableToEmbed from 'remark-table-to-embed'
import {expect, test} from 'vitest'

const memory = [
  {
    id: 7,
    type: 'bugfix',
    title: 'Fixed the bell',
    project: 'door',
    created_at: '2026-03-01T09:00:00Z',
    created_at_epoch: 1772355600000
  }
]

test.each([
  [
    'strip-cc-artifacts',
    remarkStripCcArtifacts,
    '{"type":"result","subtype":"success","result":"At ten."}',
    /^At ten\.\n$/
  ],
  ['chat-syntax', remarkChatSyntax, '<b>a</b> $\\pi$', /^\*\*a\*\* π\n$/],
  ['discordify', remarkDiscordify, '#### A', /^\*\*A\*\*\n$/],
  [
    'table-to-embed',
    [remarkGfm, remarkTableToEmbed],
    '|Tent|Sleeps|Use|\n|-|-|-|\n|Ridge|two|wind|',
    /^[^|]*Ridge[^|]*Sleeps[^|]*two[^|]*$/
  ],
  ['json-to-summary', remarkJsonToSummary, '{"wind_speed": 14}', /^[^{]*Wind speed[^{]*14\n$/],
  [
    'search-results',
    remarkSearchResults,
    '1. [Tides](https://a.example) daily\n2. [Ferries](https://b.example) hourly',
    /🔍.*Tides.*Ferries/s
  ],
  ['memory-results', remarkMemoryResults, `\`\`\`json\n${JSON.stringify(memory)}\n\`\`\``, /🔴.*#7.*Fixed the bell/],
  ['rich-fences', remarkRichFences, '```tree\nshed\n  spade\n```', /└─.*spade/],
  [
    'conversational',
    remarkConversational,
    '# A\n\nThe boat goes at ten.\n\nHope this helps!',
    /^\*\*A\*\*\n\nThe boat goes at ten\.\n$/
  ],
  ['fold code', remarkFoldCode, `\`\`\`js\n${'a()\n'.repeat(600)}\`\`\``, /^```js\n(?:a\(\)\n){600}```\n$/],
  ['error summary', remarkErrorSummary, 'TypeError: a is not a function\n    at b (c.js:1:1)', /^⚠️ /],
  ['schedule', remarkSchedule, 'It opens on 1 March 2027 at 9am CET.', /2027-03-01 08:00 UTC/]
])('%s', (_, plugins, input, expected) => {
  expect(String(remark().use([plugins].flat()).processSync(input))).toMatch(expected)
})

test('classify', () => {
  expect(remark().use(remarkClassify).processSync('- a\n- b\n- c\n- d').data.type).toBe('list')
})
