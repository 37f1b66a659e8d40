import {render} from 'remark-preset-peter'
import {expect} from 'vitest'
import {brokenLimits, readMessages} from '../discord/reader.ts'

/** Render a reply that must be of `type`, and read it back as Discord would. Every message must be sendable. */
export async function show(type, input, options = {}) {
  const result = await render(input, options)
  expect(result.warnings).toEqual([])
  expect(result.type).toBe(type)
  expect(result.messages.flatMap((message) => brokenLimits(message, 1900))).toEqual([])
  for (const {allowedMentions} of result.messages) expect(allowedMentions).toEqual({parse: []})
  return {
    ...result,
    ...readMessages(result.messages),
    content: result.messages.map(({content = ''}) => content).join('\n'),
    embeds: result.messages.flatMap(({embeds = []}) => embeds)
  }
}

export const lines = (count, line) => Array.from({length: count}, (_, index) => line(index + 1)).join('\n')
export const fenced = (lang, code) => `\`\`\`${lang}\n${code}\n\`\`\``
export const unix = (iso) => Date.parse(iso) / 1000
