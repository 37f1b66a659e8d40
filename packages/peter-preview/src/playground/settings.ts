import type {Element} from 'hast'
import {h} from 'hastscript'
import type {Options} from 'remark-preset-peter'
import type {Switch} from './job.js'

/** In the order in which they see a reply. */
const SWITCHES: Record<Switch, string> = {
  raw: 'Obeys --raw in the prompt',
  stripArtifacts: 'Finds the answer in the output',
  chatSyntax: 'Reads maths, HTML and slips',
  searchResults: 'Search hits as cards',
  memoryResults: 'Lays out claude-mem records',
  classify: 'Gives the reply its type',
  errorSummary: 'Errors in plain words',
  richFences: 'Charts and diagrams as text',
  jsonToSummary: 'JSON data in words',
  schedule: 'Adds live timestamps',
  tableToEmbed: 'Fits tables to a phone',
  foldCode: 'Attaches long code',
  conversational: 'Bold headings, no sign-off',
  secrets: 'Masks keys and passwords'
}

// The first of each is the default.
const FORMATS: Options['from'][] = ['auto', 'markdown', 'terminal', 'json', 'stream-json']
const PLACES: Options['notes'][] = ['after', 'inline', 'none']

/** The controls for `render`'s options. Each is named after its option. */
export function drawSettings(): Element {
  return h(
    'details#settings',
    h('summary', 'Plugins and options', h('span#changed')),
    h(
      'fieldset.switches',
      h('legend.unseen', 'Plugins'),
      Object.entries(SWITCHES).map(([name, job]) =>
        h(
          'label',
          h('input', {type: 'checkbox', role: 'switch', name, checked: true}),
          h('span', h('b', name), ' ', h('small', job))
        )
      )
    ),
    h(
      '.options',
      drawChoice('Format (from)', 'from', FORMATS),
      drawChoice('Notes', 'notes', PLACES),
      h('label', 'Time zone', h('input', {type: 'text', name: 'timeZone', spellCheck: 'false'}))
    )
  )
}

function drawChoice(label: string, name: string, values: (string | undefined)[]): Element {
  const options = values.map((value, index) => h('option', {value: index === 0 ? '' : value}, value))
  return h('label', label, h('select', {name}, options))
}
