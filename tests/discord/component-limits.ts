// Discord's documented rules for buttons, selects, modals and slash commands. Components V2 is not modelled.
import {atMost, between, invalid, length} from './refusal.ts'

export const types = {row: 1, button: 2, select: 3, textInput: 4, textDisplay: 10, label: 18}
const linkStyle = 5

function checkId({custom_id}, path, seen) {
  if (typeof custom_id !== 'string') throw invalid(`${path}.custom_id`, 'BASE_TYPE_REQUIRED')
  between(`${path}.custom_id`, length(custom_id), 1, 100)
  if (seen.has(custom_id)) throw invalid(`${path}.custom_id`, 'COMPONENT_CUSTOM_ID_DUPLICATED')
  seen.add(custom_id)
}

function checkButton(button, path, seen) {
  if (![1, 2, 3, 4, linkStyle].includes(button.style)) throw invalid(`${path}.style`, 'ENUM_TYPE_COERCE')
  if (!button.label?.trim() && !button.emoji) throw invalid(`${path}.label`, 'BASE_TYPE_REQUIRED')
  atMost(`${path}.label`, length(button.label), 80)
  if (button[button.style === linkStyle ? 'custom_id' : 'url'] !== undefined)
    throw invalid(path, 'BUTTON_COMPONENT_CUSTOM_ID_URL_MUTUALLY_EXCLUSIVE')
  if (button.style !== linkStyle) return checkId(button, path, seen)
  if (!/^(https?|discord):\/\/\S+$/.test(button.url)) throw invalid(`${path}.url`, 'URL_TYPE_INVALID_URL')
  atMost(`${path}.url`, length(button.url), 512)
}

function checkSelect(select, path, seen) {
  const {options = [], min_values = 1, max_values = 1} = select
  checkId(select, path, seen)
  atMost(`${path}.placeholder`, length(select.placeholder), 150)
  between(`${path}.options`, options.length, Math.max(1, max_values), 25)
  between(`${path}.max_values`, max_values, 1, 25)
  between(`${path}.min_values`, min_values, 0, max_values)
  for (const [index, {label, value, description}] of options.entries()) {
    const at = `${path}.options.${index}`
    between(`${at}.label`, length(label?.trim()), 1, 100)
    between(`${at}.value`, length(value), 1, 100)
    atMost(`${at}.description`, length(description), 100)
    if (options.findIndex((other) => other.value === value) < index)
      throw invalid(`${at}.value`, 'SELECT_COMPONENT_OPTION_VALUE_DUPLICATED')
  }
}

function checkTextInput(input, path, seen) {
  checkId(input, path, seen)
  if (![1, 2].includes(input.style)) throw invalid(`${path}.style`, 'ENUM_TYPE_COERCE')
  atMost(`${path}.placeholder`, length(input.placeholder), 100)
  atMost(`${path}.value`, length(input.value), 4000)
  between(`${path}.max_length`, input.max_length ?? 4000, 1, 4000)
  between(`${path}.min_length`, input.min_length ?? 0, 0, input.max_length ?? 4000)
}

/** A message's `components`. */
export function checkRows(rows) {
  const seen = new Set()
  atMost('components', rows.length, 5)
  for (const [index, {type, components = []}] of rows.entries()) {
    const path = `components.${index}`
    if (type !== types.row) throw invalid(path, 'UNION_TYPE_CHOICES')
    between(`${path}.components`, components.length, 1, 5)
    for (const [place, component] of components.entries()) {
      const at = `${path}.components.${place}`
      if (component.type === types.button) checkButton(component, at, seen)
      else if (component.type !== types.select) throw invalid(at, 'UNION_TYPE_CHOICES')
      else if (components.length > 1) throw invalid(at, 'COMPONENT_LAYOUT_WIDTH_EXCEEDED')
      else checkSelect(component, at, seen)
    }
  }
}

/** A text input sits in a Label. Discord has deprecated one in a row, so here that is refused. */
export function checkModal(modal) {
  const seen = new Set()
  checkId(modal, 'data', new Set())
  between('data.title', length(modal.title?.trim()), 1, 45)
  between('data.components', modal.components?.length ?? 0, 1, 5)
  for (const [index, part] of modal.components.entries()) {
    const path = `data.components.${index}`
    if (part.type === types.textDisplay) {
      between(`${path}.content`, length(part.content), 1, 4000)
      continue
    }
    const input = part.type === types.label && part.component
    if (input?.type !== types.textInput) throw invalid(path, 'UNION_TYPE_CHOICES')
    if (input.label) throw invalid(`${path}.component.label`, 'TEXT_INPUT_COMPONENT_LABEL_IN_LABEL_COMPONENT')
    if (input.disabled) throw invalid(path, 'COMPONENT_DISABLED_IN_MODAL')
    between(`${path}.label`, length(part.label?.trim()), 1, 45)
    atMost(`${path}.description`, length(part.description), 100)
    checkTextInput(input, path, seen)
  }
}

export function checkCommand({name, description, options = [], choices = []}, path) {
  if (!/^[-_\p{L}\p{N}]{1,32}$/u.test(name) || name !== name.toLowerCase())
    throw invalid(`${path}.name`, 'APPLICATION_COMMAND_INVALID_NAME')
  between(`${path}.description`, length(description), 1, 100)
  atMost(`${path}.options`, options.length, 25)
  atMost(`${path}.choices`, choices.length, 25)
  for (const [index, option] of options.entries()) checkCommand(option, `${path}.options.${index}`)
}
