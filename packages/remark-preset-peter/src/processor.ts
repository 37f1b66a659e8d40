import {type PluggableList, type Processor, unified} from 'unified'
import {markdown} from './plugins.js'

/** One for each chat and parser in use. */
const MOST_KEPT = 8
const kept: {plugins: unknown[]; processor: Processor}[] = []

/** Freezing makes each plugin check its options, and those errors are the caller's to see. */
export const newProcessor = (list: PluggableList): Processor => unified().use(list).freeze()

/** The same for plugins that keep nothing between files. If none has a setting, an earlier processor serves again. */
export function sharedProcessor(list: PluggableList): Processor {
  const plugins = list.map((entry) => (Array.isArray(entry) && isUnset(entry[1]) ? entry[0] : entry))
  if (plugins.some((plugin) => typeof plugin !== 'function' && !markdown.includes(plugin))) return newProcessor(list)
  const found = kept.find(
    (one) => one.plugins.length === plugins.length && one.plugins.every((plugin, at) => plugin === plugins[at])
  )
  if (found) return found.processor
  const processor = newProcessor(plugins as PluggableList)
  if (kept.unshift({plugins, processor}) > MOST_KEPT) kept.pop()
  return processor
}

const isUnset = (settings: unknown): boolean =>
  settings?.constructor === Object && Object.values(settings).every((value) => value === undefined)
