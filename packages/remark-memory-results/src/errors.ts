import {type Locale, translator} from 'chat-sentences'
import type {BlockContent} from 'mdast'
import {link, list, paragraph} from 'mdast-chat'
import {lines, preview, prose} from './blocks.js'

/** The reply to a search that found nothing. */
export function noResults(query?: string, locale?: Locale): BlockContent[] {
  const say = translator(locale)
  const tips = say('searchTips').split('\n')
  return [
    paragraph(say('foundNothing', {for: query && say('forQuery', {query: preview(query)})})),
    list(tips.map((tip) => [paragraph(tip)]))
  ]
}

/** The reply when claude-mem's worker does not answer. */
export function serviceUnavailable(locale?: Locale): BlockContent[] {
  const say = translator(locale)
  return [
    paragraph(`⚠️ ${say('memoryDown')}`),
    {type: 'code', lang: 'bash', value: 'pm2 list'},
    paragraph(say('memoryRestart')),
    {type: 'code', lang: 'bash', value: 'pm2 restart claude-mem-worker'}
  ]
}

/** The reply to a search that was refused: what is wrong with each parameter, and where the valid ones are listed. */
export function invalidParameters(problems: Record<string, string>, helpUrl?: string, locale?: Locale): BlockContent[] {
  const say = translator(locale)
  const items = Object.entries(problems).map(([name, problem]) =>
    lines(name ? [{type: 'inlineCode', value: name}, ': ', ...prose(problem)] : prose(problem))
  )
  const help = helpUrl ? [paragraph(say.parts('seeHelp', {link: link(helpUrl, say('apiHelp'))}))] : []
  const problem = `⚠️ ${say('badParameters')}`
  return items.length === 0 ? [paragraph(`${problem}.`), ...help] : [paragraph(`${problem}:`), list(items), ...help]
}
