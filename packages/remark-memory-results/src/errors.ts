import type {BlockContent} from 'mdast'
import {list, paragraph} from 'mdast-chat'
import {lines, preview, prose} from './blocks.js'

const TIPS = [
  'Checking the spelling',
  'Broader words, or synonyms',
  'Searching by type or concept',
  'Part of a path, for a file'
]

/** The reply to a search that found nothing. */
export function noResults(query?: string): BlockContent[] {
  const subject = query ? ` for “${preview(query)}”` : ''
  return [paragraph(`No results found${subject}. Try:`), list(TIPS.map((tip) => [paragraph(tip)]))]
}

/** The reply when claude-mem's worker does not answer. */
export function serviceUnavailable(): BlockContent[] {
  return [
    paragraph('⚠️ The memory search service isn’t available. Check whether its worker is running:'),
    {type: 'code', lang: 'bash', value: 'pm2 list'},
    paragraph('If it has stopped, restart it:'),
    {type: 'code', lang: 'bash', value: 'pm2 restart claude-mem-worker'}
  ]
}

/** The reply to a search that was refused: what is wrong with each parameter, and where the valid ones are listed. */
export function invalidParameters(problems: Record<string, string>, helpUrl?: string): BlockContent[] {
  const items = Object.entries(problems).map(([name, problem]) =>
    lines(name ? [{type: 'inlineCode', value: name}, ': ', ...prose(problem)] : prose(problem))
  )
  const help = helpUrl
    ? [
        paragraph(
          'See the ',
          {type: 'link', url: helpUrl, children: [{type: 'text', value: 'API help'}]},
          ' for valid options.'
        )
      ]
    : []
  if (items.length === 0) return [paragraph('⚠️ Invalid search parameters.'), ...help]
  return [paragraph('⚠️ Invalid search parameters:'), list(items), ...help]
}
