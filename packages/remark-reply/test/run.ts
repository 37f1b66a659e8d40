import {remark} from 'remark'
import remarkGfm from 'remark-gfm'
import {textForm} from '../../../tests/support/text-form.ts'

/** One plugin alone, under plain remark. */
export function run(plugin, value, data = {}, options = undefined) {
  const file = remark().use(remarkGfm).use(plugin, options).processSync({value, data})
  return {text: String(file).trimEnd(), file}
}

/** The tree that a plugin leaves. `prepare` may change it first, as an earlier plugin would. */
export function transform(plugin, value, data = {}, options = undefined, prepare = undefined) {
  const processor = remark().use(remarkGfm).use(plugin, options)
  const tree = processor.parse(value)
  prepare?.(tree)
  processor.runSync(tree, {value, data})
  return {nodes: textForm(tree).children, data}
}

export const notice = (value) => ({type: 'paragraph', data: {notice: true}, children: [{type: 'text', value}]})
export const turn = (state, tools = []) => ({format: 'stream-json', answer: '', state, tools})
export const fence = (count, lang = 'js') =>
  `\`\`\`${lang}\n${Array.from({length: count}, (_, index) => `step(${index + 1})`).join('\n')}\n\`\`\``
