import type {Root, RootContent} from 'mdast'
import {attachment, plainText, registerFallbacks, subtext} from 'mdast-chat'
import type {Processor} from 'unified'
import type {VFile} from 'vfile'
import {runs} from './blocks.js'
import {failureReply} from './failure.js'
import {leavesOut} from './left-out.js'
import {type Context, present} from './present.js'
import {asksForData, DETAILS, type Detail, VIEWS, type View} from './request.js'
import {fields, isRecord, readResponse} from './response.js'

const FILE_NAME = 'memory.json'
const MEMORY_TOOL = /claude[-_]mem|mem[-_]search/i
const SIGN = /"(?:created_at_epoch|subtitle|narrative|facts|concepts|request|prompt_text|observations|format|error)"/
const SAMPLE = /\b(?:example|sample|fixture|mock|schema|looks? like|shaped?)\b|\w\.json\b/i

export interface Options {
  /** The view for all records (default: by the prompt, else `index`). */
  view?: View
  /** How many records to show (default: by the prompt, else `minimal`). */
  detail?: Detail
}

/** Show claude-mem's records, where a reply has them as JSON, in the view that answers the prompt. */
export default function remarkMemoryResults(this: Processor, {view, detail}: Options = {}) {
  check('view', view, VIEWS)
  check('detail', detail, DETAILS)
  registerFallbacks(this)

  return (tree: Root, file: VFile): undefined => {
    const {prompt = '', timeZone, now, turn} = file.data
    const searched = (turn?.tools ?? []).some(({name, input}) => MEMORY_TOOL.test(`${name} ${input?.skill ?? ''}`))
    const blocks = tree.children
    const texts = blocks.map((node) => {
      const text = jsonText(node, file)
      return text && (searched || SIGN.test(text)) ? text : undefined
    })
    if (!texts.some(Boolean) || asksForData(prompt)) return

    // Single records with only blank lines between them are one result.
    const groups = runs([...blocks.keys()], (index) =>
      isRecord(parse(texts[index] ?? '')) ? 'records' : String(index)
    )
    tree.children = groups.flatMap(({start, items}) => {
      const text = items.map((index) => texts[index] ?? '').join('\n')
      const own = blocks.slice(start, start + items.length)
      if (!text || isSampleLabel(blocks[start - 1])) return own
      return replacement(text, searched, {prompt, view, detail, timeZone, now}) ?? own
    })
  }
}

function replacement(text: string, searched: boolean, context: Context): RootContent[] | undefined {
  const value = parse(text)
  const response = readResponse(value, searched)
  if (!response) {
    const reply = failureReply(value, searched)
    // The reply's first line stands for the error's own.
    return reply && leavesOut({...fields(value), error: null}, reply) ? [...reply, attachment(FILE_NAME, text)] : reply
  }

  const {blocks, shown} = present(response, context)
  const total = response.records.length
  if (shown === total && !leavesOut(value, blocks)) return blocks
  const note =
    shown < total
      ? `Showing ${shown} of ${total} records. Ask for more, or open the file.`
      : 'Ask for details, or open the file.'
  return [...blocks, ...(total > 0 ? [subtext(note)] : []), attachment(FILE_NAME, text)]
}

/** Under plain remark, JSON without a fence is a paragraph, and only the source has it unchanged. */
function jsonText(node: RootContent, file: VFile): string | undefined {
  if (node.type === 'code') return /^(?:json[cl]?|ndjson|)$/i.test(node.lang ?? '') ? node.value : undefined
  if (node.type !== 'paragraph' || !node.position) return
  const [first] = node.children
  if (first?.type !== 'text' || !/^[[{]/.test(first.value)) return
  return String(file).slice(node.position.start.offset, node.position.end.offset)
}

/** One JSON value, or a list of those on its lines. */
function parse(text: string): unknown {
  if (!text) return
  for (const json of [text, `[${text.trim().replace(/\}[ \t\r]*\n\s*\{/g, '},{')}]`]) {
    try {
      return JSON.parse(json)
    } catch {}
  }
}

function isSampleLabel(node: RootContent | undefined): boolean {
  return node?.type === 'paragraph' && SAMPLE.test(plainText(node).slice(-120))
}

function check(name: string, value: string | undefined, allowed: readonly string[]): undefined {
  if (value === undefined || allowed.includes(value)) return
  throw new TypeError(`remark-memory-results: \`${name}\` must be one of ${allowed.join(', ')}, not \`${value}\``)
}
