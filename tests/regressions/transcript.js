import {stripVTControlCharacters} from 'node:util'

/** A result as text that a person can read and edit. */
export function transcript({type, messages}) {
  const parts = messages.flatMap(({content, embeds = [], files = []}, index) => [
    `=== message ${index + 1}`,
    ...(content ? [stripVTControlCharacters(content)] : []),
    ...embeds.map((embed) => `--- embed\n${JSON.stringify(embed, undefined, 2)}`),
    ...files.map(({name, attachment}) => `--- file ${name}\n${String(attachment).trimEnd()}`)
  ])
  return `${[`type: ${type}`, ...parts].join('\n')}\n`
}

/** The options of `render` from a fixture's options.json. */
export const toOptions = ({now, ...rest}) => ({...rest, now: now && new Date(now)})
