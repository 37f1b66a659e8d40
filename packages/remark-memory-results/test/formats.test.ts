import {readdirSync, readFileSync} from 'node:fs'
import {render} from 'remark-preset-peter'
import {describe, expect, test} from 'vitest'

const fixtures = new URL('fixtures/', import.meta.url)
const reader = {timeZone: 'Europe/London', now: new Date('2025-03-05T09:00:00Z')}

const PROMPTS = {
  index: 'Search memory for webhooks',
  'index-standard': 'List what we have on webhooks',
  'index-by-recency': 'What bugs did we fix?',
  'index-sessions': 'Which sessions were about webhooks?',
  prompts: 'What did I ask about webhooks?',
  'full-observation': 'How did we add the retries?',
  'full-session': 'Show session 41 in full',
  'full-prompt': 'Show #301',
  timeline: 'What was happening around then?',
  sessions: 'Catch me up on recent work',
  'last-session': 'What did we do last session?'
}

function inputs(folder, extension) {
  return readdirSync(new URL(folder, fixtures))
    .filter((name) => name.endsWith(extension))
    .map((name) => [name.slice(0, -extension.length), readFileSync(new URL(folder + name, fixtures), 'utf8')])
}

function transcript(messages) {
  return messages
    .map(({content, embeds = [], files = []}, index) =>
      [
        `━━ message ${index + 1}`,
        content,
        ...embeds.map((embed) => `━━ embed ${JSON.stringify(embed)}`),
        ...files.map(({name}) => `━━ file ${name}`),
        ''
      ].join('\n')
    )
    .join('')
}

describe('records as JSON', () => {
  test.each(inputs('records/', '.json'))('%s', async (name, json) => {
    const options = {...reader, prompt: PROMPTS[name]}
    const {messages, warnings} = await render(json, options)
    expect(warnings).toEqual([])
    await expect(transcript(messages)).toMatchFileSnapshot(`fixtures/records/${name}.expected.txt`)
    for (const {attachment} of messages.flatMap(({files = []}) => files)) {
      expect(JSON.parse(String(attachment))).toEqual(JSON.parse(json))
    }

    const fenced = `\`\`\`json\n${json}\`\`\``.replaceAll('\n', '\r\n')
    expect(transcript((await render(fenced, options)).messages)).toBe(transcript(messages))
  })
})

describe('markdown that is already in a memory format', () => {
  test.each(inputs('written/', '.md'))('%s', async (name, markdown) => {
    const {messages, warnings} = await render(markdown, {...reader, prompt: PROMPTS[name]})
    expect(warnings).toEqual([])
    await expect(transcript(messages)).toMatchFileSnapshot(`fixtures/written/${name}.expected.txt`)
  })
})
