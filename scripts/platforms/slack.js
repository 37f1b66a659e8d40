// Slack's rules for `chat.postMessage`, and what its reader sees. It shares no code with the compiler.

const STYLES = ['bold', 'italic', 'strike', 'underline', 'code']
const MENTION = /<(?!https?:|!date\^)/

/** Why Slack would refuse or alter a message, or notify someone. */
export function faults({text, blocks, mrkdwn, link_names, parse}) {
  const found = []
  const check = (ok, fault) => ok || found.push(fault)
  const sized = (value, min, max, name) =>
    check(value?.length >= min && value.length <= max, `${name} of length ${value?.length}`)
  const oneOf = ({type}, ...types) => check(types.includes(type), `${type} in place of ${types.join(' or ')}`)

  function inlines({elements}) {
    sized(elements, 1, Infinity, 'elements')
    for (const element of elements) {
      // `user`, `usergroup` and `broadcast` are the ones that notify.
      oneOf(element, 'text', 'link', 'date', 'emoji')
      if (element.type === 'emoji') check(/^[\w+-]+$/.test(element.name), 'a bad emoji')
      if (element.type === 'text' || 'text' in element) sized(element.text, 1, Infinity, 'a text')
      if (element.type === 'link') check(/^https?:\/\/\S{1,2992}$/.test(element.url), `a link to ${element.url}`)
      if (element.type === 'date') check(Number.isInteger(element.timestamp) && element.format, 'a bad date')
      for (const style of Object.keys(element.style ?? {})) check(STYLES.includes(style), `the style ${style}`)
    }
  }

  function richText({elements}) {
    sized(elements, 1, Infinity, 'rich text')
    for (const element of elements) {
      oneOf(element, 'rich_text_section', 'rich_text_list', 'rich_text_quote', 'rich_text_preformatted')
      if (element.type !== 'rich_text_list') {
        inlines(element)
        continue
      }
      const {style, indent = 0, offset = 0} = element
      check(['bullet', 'ordered'].includes(style) && indent >= 0 && indent <= 8 && offset >= 0, 'a bad list')
      sized(element.elements, 1, Infinity, 'a list')
      for (const item of element.elements) if (oneOf(item, 'rich_text_section')) inlines(item)
    }
  }

  function table({rows, column_settings = []}) {
    sized(rows, 1, 100, 'a table')
    sized(column_settings, 0, rows[0].length, 'column settings')
    for (const row of rows) sized(row, rows[0].length, Math.min(rows[0].length, 20), 'a row')
    for (const cell of rows.flat()) {
      oneOf(cell, 'raw_text', 'rich_text')
      if (cell.type === 'raw_text') sized(cell.text, 1, Infinity, 'a cell')
      else richText(cell)
    }
    sized(rows.flat().flatMap(runsOf).map(textOf).join(''), 0, 10_000, "a table's text")
  }

  function context({elements}) {
    sized(elements, 1, 10, 'a context block')
    for (const element of elements) {
      oneOf(element, 'plain_text', 'mrkdwn')
      sized(element.text, 1, 3000, 'small print')
      if (element.type === 'mrkdwn') check(element.verbatim && !MENTION.test(element.text), 'a mention in small print')
    }
  }

  const header = (block) => oneOf(block.text, 'plain_text') && sized(block.text.text, 1, 150, 'a header')
  const rules = {rich_text: richText, table, context, header, divider() {}}

  sized(text, 1, 4000, 'a fallback')
  check(!/[<>]|&(?!amp;|lt;|gt;)/.test(text) && mrkdwn === false && !link_names && !parse, 'markup in the fallback')
  sized(blocks, 1, 50, 'blocks')
  check(blocks.filter(({type}) => type === 'table').length <= 1, 'a second table')
  for (const block of blocks) if (oneOf(block, ...Object.keys(rules)) === true) rules[block.type](block)
  const seen = read({blocks})
  sized(seen.text + seen.urls.join(''), 0, 13_000, 'all blocks')
  check(text.isWellFormed() && seen.runs.every((run) => run.text.isWellFormed()), 'half a character')
  return found
}

const textOf = ({text}) => text
const unescaped = (text) => text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&')

function runsOf(node) {
  const {type, text, url, style = {}} = node
  if (type === 'mrkdwn') {
    return text.split(/<([^<>|]+)\|([^<>]+)>/).flatMap((part, index, parts) => {
      const target = index % 3 === 2 && !parts[index - 1].startsWith('!') && {url: unescaped(parts[index - 1])}
      return index % 3 === 1 ? [] : {text: unescaped(part), styles: [], ...target}
    })
  }
  if (type === 'emoji') return [{text: `:${node.name}:`, styles: Object.keys(style)}]
  const children = node.elements ?? node.rows?.flat() ?? (type === 'header' ? [text] : undefined)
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
