import type {Root} from 'mdast'
import remarkMemoryResults, {type Options as MemoryOptions} from 'remark-memory-results'
import remarkSearchResults, {type Options as SearchOptions} from 'remark-search-results'
import type {Options as TableOptions} from 'remark-table-to-embed'
import type {Processor} from 'unified'
import {VFile} from 'vfile'
import type {CommonOptions} from './options.js'

type Transform = (tree: Root, file: VFile) => undefined

/** One way to run a plugin: its transform, and a prompt in place of the user's. */
type Attempt = [Transform, prompt?: string]

/** The options for a chat that takes no files, where a plugin must show all that it would otherwise attach. */
export function withoutFiles(options: CommonOptions, table: TableOptions = {}): CommonOptions {
  const {plugins = [], searchResults = true, memoryResults = true} = options
  return {
    ...options,
    // They run where the plugins that they stand for would: first among the formatters.
    plugins: [...plugins, [remarkAllHits, searchResults], [remarkAllRecords, memoryResults]],
    searchResults: false,
    memoryResults: false,
    // Only Discord draws colours in code.
    richFences: over({color: false}, options.richFences),
    jsonToSummary: over({maxValues: Infinity}, options.jsonToSummary),
    tableToEmbed: over({maxRows: Infinity, ...table}, options.tableToEmbed),
    // Code that was not asked for is still folded, and the compiler shows it collapsed.
    foldCode: over({maxLines: Infinity}, options.foldCode)
  }
}

function over<Options extends object>(defaults: NoInfer<Options>, given: Options | boolean = true): Options | false {
  return given && {...defaults, ...(given !== true && given)}
}

function remarkAllHits(this: Processor, options: SearchOptions = {}): Transform {
  // The host is asked once, though the plugin may run twice.
  let said: [string | undefined] | undefined
  const {connect} = options
  const once: SearchOptions['connect'] = (results) => {
    said ??= [connect?.(results)]
    return said[0]
  }
  const show = remarkSearchResults.call(this, typeof connect === 'function' ? {...options, connect: once} : options)
  return firstWithoutFile([[show], [show, 'Search, and show all results']])
}

/** Records that no view shows in full stay JSON, which is then told in words. */
function remarkAllRecords(this: Processor, options: MemoryOptions = {}): Transform {
  return firstWithoutFile([
    [remarkMemoryResults.call(this, {detail: 'comprehensive', ...options})],
    [remarkMemoryResults.call(this, {detail: 'comprehensive', view: 'full'}), '']
  ])
}

/** Keep the first attempt that attaches nothing. If each does, the tree stays as it is. */
function firstWithoutFile(attempts: Attempt[]): Transform {
  const files = ({children}: Root): number => children.filter(({type}) => type === 'attachment').length
  return (tree, file) => {
    for (const [transform, prompt = file.data.prompt] of attempts) {
      const copy = {...tree, children: [...tree.children]}
      const scratch = new VFile({value: file.value, data: {...file.data, prompt}})
      transform(copy, scratch)
      if (files(copy) > files(tree)) continue
      tree.children = copy.children
      for (const message of scratch.messages) file.messages.push(message)
      return
    }
  }
}
