// Slack's rules for `chat.postMessage`, and what its reader sees. It shares no code with the compiler.
import {blockFaults} from './slack-blocks.js'

const MENTION = /<(?!https?:|!date\^)/

/** Why Slack would refuse or alter a message, or notify someone. */
export function faults({text, blocks, mrkdwn, link_names, parse}) {
  const {text: seen, runs} = read({blocks})
  const checks = [
    [text?.length >= 1 && text.length <= 4000, `a fallback of length ${text?.length}`],
    [!/[<>]|&(?!amp;|lt;|gt;)/.test(text) && mrkdwn === false && !link_names && !parse, 'markup in the fallback'],
    [!notifies(blocks), 'a mention'],
    [!isTooLong(blocks), `blocks of length ${seen.length}`],
    [text.isWellFormed() && runs.every((run) => run.text.isWellFormed()), 'half a character']
  ]
  return [...checks.flatMap(([ok, fault]) => (ok ? [] : fault)), ...blockFaults(blocks)]
}

/** Slack refuses a message at about this size, though each block is within its limit. */
export function isTooLong(blocks) {
  const {text, urls} = read({blocks})
  return text.length + urls.join('').length > 13_000
}

export function notifies(node) {
  if (typeof node !== 'object' || node === null) return false
  if (node.type === 'mrkdwn') return !node.verbatim || MENTION.test(node.text)
  return ['user', 'usergroup', 'broadcast'].includes(node.type) || Object.values(node).some(notifies)
}

const textOf = ({text}) => text
const unescaped = (text) => text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&')

const MARKERS = {'`': 'code', '*': 'bold', _: 'italic', '~': 'strike'}

/** mrkdwn's styles, which start and end at the edge of a word. */
function styled(text) {
  return text.split(/(?<!\w)([`*_~])(?=\S)(.+?)(?<=\S)\1(?!\w)/).flatMap((part, index, parts) => {
    const styles = index % 3 === 2 ? [MARKERS[parts[index - 1]]] : []
    return index % 3 === 1 ? [] : {text: unescaped(part), styles}
  })
}

function runsOf(node) {
  const {type, text, url, style = {}} = node
  if (type === 'mrkdwn') {
    return text.split(/<([^<>|]+)\|([^<>]+)>/).flatMap((part, index, parts) => {
      const target = index % 3 === 2 && !parts[index - 1].startsWith('!') && {url: unescaped(parts[index - 1])}
      return index % 3 === 1 ? [] : styled(part).map((run) => ({...run, ...target}))
    })
  }
  const children = node.elements ?? node.rows?.flat() ?? (typeof text === 'object' ? [text] : undefined)
  if (!children) return [{text: text ?? url ?? node.fallback ?? '', styles: Object.keys(style), url}]
  const isLine = ['rich_text_section', 'rich_text_quote', 'rich_text_preformatted'].includes(type)
  if (isLine) return children.flatMap(runsOf)
  const number = (index) =>
    style === 'ordered' ? [{text: `${(node.offset ?? 0) + index + 1}. `, styles: ['marker']}] : []
  return children.flatMap((child, index) => [...number(index), ...runsOf(child), {text: '\n', styles: []}])
}

/** The text of the blocks, the addresses of the links, and the runs of text with their styles. */
export function read({blocks}) {
  const runs = runsOf({elements: blocks})
  return {text: runs.map(textOf).join(''), runs, urls: runs.flatMap(({url}) => url ?? [])}
}
