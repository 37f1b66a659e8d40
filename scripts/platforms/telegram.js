// Telegram's rules for `sendMessage`, and what its reader sees. It shares no code with the compiler.

const STYLES = ['bold', 'italic', 'underline', 'strikethrough', 'spoiler']
const QUOTES = ['blockquote', 'expandable_blockquote']
const CODE = ['code', 'pre']
const TYPES = [...STYLES, ...QUOTES, ...CODE, 'text_link', 'date_time']

const end = ({offset, length}) => offset + length

/** Why Telegram would refuse or alter a message, or notify someone. */
export function faults({text, entities = [], parse_mode}, maxChars = 4096, now = Date.now()) {
  const found = []
  const check = (ok, fault) => ok || found.push(fault)
  check(/\S/.test(text) && text.length <= maxChars, `a text of ${text.length} characters`)
  check(text.isWellFormed() && !/[\0-\x08\x0b-\x1f]/.test(text), 'half a character or a control character')
  check(parse_mode === undefined, 'a parse_mode beside entities')
  check(entities.length <= 100, `${entities.length} entities`)
  check(Buffer.byteLength(entities.map(({url = ''}) => url).join('')) <= 9000, 'too much entity data')

  for (const [index, entity] of entities.entries()) {
    const {type, offset, length, url} = entity
    check(TYPES.includes(type), `an entity of type ${type}`)
    check(Number.isInteger(offset) && offset >= 0 && length > 0 && end(entity) <= text.length, `${type} out of range`)
    check(text.slice(offset, end(entity)).isWellFormed(), `${type} splits a character`)
    if (type === 'text_link') check(isLinkable(url), `a link to ${url}`)
    if (type === 'date_time') found.push(...dateFaults(entity, length, now))
    if (type === 'pre' || QUOTES.includes(type))
      check((text[offset - 1] ?? '\n') === '\n' && (text[end(entity)] ?? '\n') === '\n', `${type} in mid-line`)
    for (const outer of entities.slice(0, index)) {
      if (end(outer) <= offset) continue
      check(outer.offset <= offset && end(entity) <= end(outer), `${type} overlaps ${outer.type}`)
      check(mayHold(outer.type, type), `${type} inside ${outer.type}`)
    }
  }

  for (const {0: name, index} of text.matchAll(/(?<![\p{L}\p{N}_])@[A-Za-z]\w{2,}/gu)) {
    const covers = (entity) => !STYLES.includes(entity.type) && !QUOTES.includes(entity.type) && covered(entity, index)
    check(entities.some(covers), `${name} would be notified`)
  }
  return found
}

export const isLinkable = (url) => /^https?:\/\/[^\s/.]+\.[^\s/]+\/\S*$/.test(url)

export function dateFaults({unix_time, date_time_format}, length, now) {
  const isValid = unix_time > 0 && unix_time <= now / 1000 + 1098 * 86_400
  if (!isValid || !/^(?:r|w?[dD]?[tT]?)$/.test(date_time_format)) return ['ENTITY_DATE_INVALID']
  return date_time_format && length > 31 ? ['ENTITY_DATE_TOO_LONG'] : []
}

function covered(entity, index) {
  return entity.offset <= index && index < end(entity)
}

function mayHold(outer, inner) {
  if (QUOTES.includes(inner) || CODE.includes(outer)) return false
  return QUOTES.includes(outer) || (!CODE.includes(inner) && (STYLES.includes(outer) || STYLES.includes(inner)))
}

/** The text, the addresses of the links, and each UTF-16 unit with the types of the entities over it. */
export function read({text, entities = []}) {
  const runs = text.split('').map((unit) => ({text: unit, styles: []}))
  for (const entity of entities) for (const run of runs.slice(entity.offset, end(entity))) run.styles.push(entity.type)
  return {text, runs, urls: entities.flatMap(({url}) => url ?? [])}
}
