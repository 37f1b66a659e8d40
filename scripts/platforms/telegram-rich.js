// Telegram's rules for `sendRichMessage` with JSON blocks, and what its reader sees. It shares no code with the compiler.
import * as plain from './telegram.js'

const STYLES = ['bold', 'italic', 'underline', 'strikethrough', 'spoiler', 'code']

/** The text, the addresses of the links, and why Telegram would refuse the message or notify someone. */
export function inspect({blocks, markdown, html, skip_entity_detection}, now = Date.now()) {
  const seen = {text: '', urls: [], faults: []}
  const check = (ok, fault) => ok || seen.faults.push(fault)
  let [count, deepest, characters] = [0, 0, 0]

  function readText(value, depth) {
    if (Array.isArray(value)) return value.map((each) => readText(each, depth)).join('')
    if (typeof value === 'string') {
      check(value.isWellFormed() && !/[\0-\x08\x0b-\x1f]/.test(value), 'half a character or a control character')
      characters += [...value].length
      return value
    }
    deepest = Math.max(deepest, depth + 1)
    if (!value) return check(false, 'a missing text') && ''
    const inner = readText(value.type === 'mathematical_expression' ? value.expression : value.text, depth + 1)
    if (value.type === 'url') check(seen.urls.push(value.url) && plain.isLinkable(value.url), `a link to ${value.url}`)
    else if (value.type === 'date_time') seen.faults.push(...plain.dateFaults(value, inner.length, now))
    else check([...STYLES, 'mathematical_expression'].includes(value.type), `text of type ${value.type}`)
    return inner
  }

  function enter(depth) {
    count++
    deepest = Math.max(deepest, depth)
  }

  function readBlock(block, depth) {
    enter(depth)
    const all = (inner, at) => inner.map((each) => readBlock(each, at + 1)).join('\n')
    switch (block.type) {
      case 'heading':
        check(block.size >= 1 && block.size <= 6, `a heading of size ${block.size}`)
        return readText(block.text, depth)
      case 'paragraph':
      case 'footer':
      case 'pre':
        return readText(block.text, depth)
      case 'mathematical_expression':
        return readText(block.expression, depth)
      case 'divider':
        return ''
      case 'blockquote':
        return all(block.blocks, depth)
      case 'details':
        return `${readText(block.summary, depth)}\n${all(block.blocks, depth)}`
      case 'list':
        return block.items
          .map((item) => enter(depth + 1) ?? `${item.value ?? '•'} ${all(item.blocks, depth + 1)}`)
          .join('\n')
      case 'table':
        return block.cells.map((row) => enter(depth + 1) ?? readRow(row, depth + 1)).join('\n')
      default:
        return check(false, `a block of type ${block.type}`) && ''
    }
  }

  function readRow(row, depth) {
    check(row.length >= 1 && row.length <= 20, `${row.length} columns`)
    const isPlaced = ({align, valign}) => /^(?:left|center|right) (?:top|middle|bottom)$/.test(`${align} ${valign}`)
    check(row.every(isPlaced), 'a cell without its alignment')
    return row.map(({text = ''}) => readText(text, depth)).join(' | ')
  }

  check(Array.isArray(blocks) && markdown === undefined && html === undefined, 'content that is not only blocks')
  check(skip_entity_detection === true, 'entity detection, which notifies any @name')
  seen.text = (blocks ?? []).map((block) => readBlock(block, 1)).join('\n')
  check(/\S/.test(seen.text) && characters <= 32_768, `a text of ${characters} characters`)
  check(count <= 500, `${count} blocks`)
  check(deepest <= 16, `${deepest} levels`)
  return seen
}

export const read = (message) => (message.rich_message ? inspect(message.rich_message) : plain.read(message))

/** Those of a rich message and its fallback, or of a plain one. */
export function faults(message) {
  const own = message.rich_message ? inspect(message.rich_message).faults : []
  return [...own, ...(message.fallback ?? [message]).flatMap((each) => plain.faults(each))]
}
