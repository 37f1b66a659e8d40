import {translator} from 'chat-sentences'
import type {Turn} from 'claude-code-output'
import {isOverLimit} from 'claude-code-output/internal'
import {createMask} from 'mask-secrets'
import type {Root} from 'mdast'
import {attachment, flatMap, paragraph, plainText, type ReplyType} from 'mdast-chat'
import {maskFor} from 'mdast-chat/internal'
import type {Pluggable, PluggableList, Plugin, Processor} from 'unified'
import {VFile} from 'vfile'
import type {CommonOptions, PluginOptions} from './options.js'
import {formatters, markdown, readers} from './plugins.js'
import {newProcessor, sharedProcessor} from './processor.js'
import {remarkSayings} from './sayings.js'
import {maskTree, remarkMaskTree} from './secrets.js'

export interface Result<Message> {
  messages: Message[]
  type: ReplyType
  /** What was left out, and by which rule. */
  removed: {rule: string; text: string}[]
  /** What went wrong without costing the answer. */
  warnings: string[]
  /** What the messages say of a turn that did not end with a whole answer. */
  notice?: string
}

const MAX_PLAIN = 64 * 1024

/** A tree from a builder, or Claude's output with the turn that it has been read as, if it has. */
export type Subject = {tree: Root} | {text: string; turn?: Turn | undefined}

/** Run the preset's plugins and a platform's compiler. A fault in a plugin costs the formatting, never the answer. */
export async function run<Message>(
  subject: Subject,
  options: CommonOptions,
  compiler: Pluggable
): Promise<Result<Message>> {
  const input = 'tree' in subject ? subject.tree : subject.text
  const read = 'turn' in subject && subject.turn ? {text: subject.text, turn: subject.turn} : undefined
  const isTree = typeof input !== 'string'
  if (!isTree && isOverLimit(input))
    throw new RangeError('The input is over the limit of 32 MiB: pass one turn at a time.')
  const {prompt, now, timeZone, locale, secrets, type, from, columns, notes} = options
  const {plugins = [], stripArtifacts = true} = options
  const {language} = translator(locale)
  const strip = stripArtifacts && {
    ...(from && {from}),
    ...(notes !== undefined && {notes}),
    ...(columns !== undefined && {columns}),
    ...(stripArtifacts !== true && stripArtifacts)
  }
  // The caller's plugins may keep something between files.
  const isOurs = plugins.length === 0
  const parsing = [...markdown, ...(options.parser ? [options.parser] : [])]
  const reading = [...parsing, remarkSayings, ...enabled(readers, {...options, stripArtifacts: strip})]
  const newFile = (): VFile => {
    const facts = Object.entries({prompt, now, timeZone, locale, secrets, type, read}).filter(
      ([, value]) => value !== undefined
    )
    const file = new VFile({data: Object.fromEntries(facts)})
    // With no turn to read, nothing else would mask the text before it is cut.
    file.value = isTree ? '' : strip ? input : maskFor(file).prose(input)
    return file
  }
  const parse = (processor: Processor, file: VFile): Root => {
    if (!isTree) return processor.parse(file) as Root
    const tree = structuredClone(input)
    maskTree(tree, file)
    return tree
  }

  const attempt = (list: PluggableList, file: VFile, given?: Root): (() => Promise<Message[]>) => {
    const processor = (isOurs ? sharedProcessor : newProcessor)([...list, compiler])
    return async () => {
      const tree = given ?? parse(processor, file)
      const compiled: unknown = processor.stringify(await processor.run(tree, file), file)
      return (typeof compiled === 'string' ? asMessages(compiled) : compiled) as Message[]
    }
  }

  const file = newFile()
  if (typeof locale === 'string' && locale.toLowerCase().split(/[-_]/)[0] !== language)
    file.message(`There are no sentences for the locale ${locale}, so they are in English`)
  const early = plugins.filter((plugin) => !runsLast(plugin))
  const formatting = [...early, ...enabled(formatters, options), remarkMaskTree, ...plugins.filter(runsLast)]
  const formatted = attempt([...reading, ...formatting], file)
  try {
    return toResult(await formatted(), file)
  } catch (error) {
    // The turn could not be read: the input is not what the options say.
    const {turn} = file.data
    if (!isTree && strip && !turn) throw error
    const answer = isTree ? plainText(input) : turn ? [turn.answer, ...(turn.notes ?? [])].join('\n\n') : input
    const messages = await attempt([...reading, remarkMaskTree], newFile())().catch(() =>
      attempt([], newFile(), asText(createMask(secrets).prose(answer)))()
    )
    return toResult(
      messages,
      file,
      `Shown unformatted, after an error: ${error instanceof Error ? error.message : error}`
    )
  }
}

const asMessages = (text: string): {text: string}[] => (text.trim() ? [{text: text.trimEnd()}] : [])

function runsLast(pluggable: Pluggable): boolean {
  return Object(Array.isArray(pluggable) ? pluggable[0] : pluggable).afterFormatters === true
}

function enabled(plugins: Record<string, unknown>, options: PluginOptions): PluggableList {
  return flatMap(Object.entries(plugins), ([key, plugin]): PluggableList => {
    const settings = options[key as keyof PluginOptions]
    if (settings === undefined) return [plugin as Plugin]
    return settings ? [[plugin as Plugin<[object]>, settings === true ? {} : settings]] : []
  })
}

function asText(answer: string): Root {
  const whole = answer.length > MAX_PLAIN ? [{...attachment('reply.md', answer), whole: true}] : []
  return {type: 'root', children: [paragraph(answer.slice(0, MAX_PLAIN)), ...whole]}
}

function toResult<Message>(messages: Message[], file: VFile, ...errors: string[]): Result<Message> {
  const notice = file.data.turn?.notice
  const removals = file.messages.filter(({source}) => source === 'removed')
  const others = file.messages.filter(({source}) => source !== 'removed')
  return {
    messages,
    type: file.data.type ?? 'conversational',
    removed: removals.map(({ruleId, reason}) => ({rule: ruleId ?? '', text: reason})),
    warnings: [...others.map(({reason}) => reason), ...errors],
    ...(notice && messages.length > 0 && {notice})
  }
}
