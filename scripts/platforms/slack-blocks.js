// The limits of Block Kit. A type that we never send is a fault, like one that does not exist.

const STYLES = ['bold', 'italic', 'strike', 'underline', 'code']
/** The tokens of mrkdwn's `<!date>`. Rich text's date has more. */
const DATE_TOKEN = /^\{(?:date(?:_num|(?:_short|_long)?(?:_pretty)?)|time(?:_secs)?|ago)\}$/

/** Why Slack would refuse these blocks in a `'message'` or a `'modal'`. */
export function blockFaults(blocks, surface = 'message') {
  const found = []
  const check = (ok, fault) => ok || found.push(fault)
  const sized = (value, min, max, name) =>
    check(value?.length >= min && value.length <= max, `${name} of length ${value?.length}`)
  const oneOf = ({type}, ...types) => check(types.includes(type), `${type} in place of ${types.join(' or ')}`)

  function inlines({elements}) {
    sized(elements, 1, Infinity, 'elements')
    for (const element of elements) {
      oneOf(element, 'text', 'link', 'date', 'channel', 'user', 'usergroup', 'broadcast')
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
    sized(textIn(rows), 0, 10_000, "a table's text")
  }

  function textObject(object, max, name, types = ['plain_text']) {
    oneOf(object ?? {}, ...types)
    sized(object?.text, 1, max, name)
    if (object?.type !== 'mrkdwn') return
    for (const [, format] of String(object.text).matchAll(/<!date\^\d+\^([^|^>]*)/g))
      for (const token of format.match(/\{\w+\}/g) ?? []) check(DATE_TOKEN.test(token), `the date token ${token}`)
  }
  const anyText = (object, max, name) => textObject(object, max, name, ['plain_text', 'mrkdwn'])

  function distinct(values, max, name) {
    const given = values.filter((value) => value !== undefined)
    for (const value of given) sized(value, 1, max, name)
    check(new Set(given).size === given.length, `the same ${name} twice`)
  }

  function options(list, most, checkText) {
    sized(list, 1, most, 'options')
    distinct(list?.map(({value}) => value ?? '') ?? [], 150, 'option value')
    for (const {text, description} of list ?? []) {
      checkText(text, 75, 'an option')
      if (description) checkText(description, 75, "an option's description")
    }
  }

  function control(element, ...types) {
    if (oneOf(element, 'static_select', 'checkboxes', 'radio_buttons', ...types) !== true) return
    if (element.placeholder) textObject(element.placeholder, 150, 'a placeholder')
    if (element.type.endsWith('select')) options(element.options, 100, textObject)
    else if (element.type === 'plain_text_input') check((element.max_length ?? 1) <= 3000, 'an input over 3,000')
    else if (element.type !== 'button') options(element.options, 10, anyText)
    else {
      textObject(element.text, 75, "a button's text")
      if ('value' in element) sized(element.value, 1, 2000, "a button's value")
      if ('url' in element) sized(element.url, 1, 3000, "a button's address")
      check([undefined, 'primary', 'danger'].includes(element.style), `the button style ${element.style}`)
    }
  }

  const rules = {
    rich_text: richText,
    table,
    divider() {},
    header: ({text}) => textObject(text, 150, 'a header'),
    context({elements}) {
      sized(elements, 1, 10, 'a context block')
      for (const element of elements) anyText(element, 3000, 'small print')
    },
    section({text, accessory}) {
      anyText(text, 3000, 'a section')
      if (accessory) control(accessory, 'button', 'multi_static_select')
    },
    actions({elements}) {
      sized(elements, 1, 25, 'an actions block')
      distinct(
        elements.map(({action_id}) => action_id),
        255,
        'action id'
      )
      for (const element of elements) control(element, 'button')
    },
    input({label, element}) {
      textObject(label, 2000, 'a label')
      distinct([element.action_id], 255, 'action id')
      control(element, 'plain_text_input', 'multi_static_select')
    }
  }

  sized(blocks, 1, surface === 'modal' ? 100 : 50, 'blocks')
  distinct(
    blocks.map(({block_id}) => block_id),
    255,
    'block id'
  )
  check(blocks.filter(({type}) => type === 'table').length <= (surface === 'modal' ? 0 : 1), 'a table too many')
  for (const block of blocks) if (oneOf(block, ...Object.keys(rules)) === true) rules[block.type](block)
  return found
}

function textIn(node) {
  if (Array.isArray(node)) return node.map(textIn).join('')
  return node.elements ? textIn(node.elements) : (node.text ?? node.url ?? node.fallback ?? '')
}
