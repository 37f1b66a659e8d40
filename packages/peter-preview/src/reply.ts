import type {Element} from 'hast'
import {type Child, h} from 'hastscript'
import type {Result} from 'remark-preset-peter'
import {drawChannel} from './channel.js'
import {drawContents} from './file.js'
import {drawRemovals} from './removals.js'
import type {Clock} from './time.js'
import {verbatim} from './verbatim.js'

export interface Reply {
  /** Its heading, such as a file's name. */
  name: string
  /** What went into `render`. */
  input: string
  /** What the user asked. */
  prompt?: string
  /** What came out of `render`. */
  result: Result
}

/** One reply: its input and what became of it on one side, its messages at both widths on the other. */
export function drawReply({name, input, prompt, result}: Reply, id: string, clock: Clock): Element {
  const {type, messages, removed, warnings} = result
  const channel = drawChannel(messages, prompt, clock)
  const files = messages.flatMap((message) => message.files ?? [])
  return h(
    'article',
    {id},
    h('header', h('h2', name), h('span.type', type), `${messages.length} message${messages.length === 1 ? '' : 's'}`),
    h(
      '.source',
      section('input', 'Raw input', [verbatim(input)]),
      section(
        'warnings',
        'Warnings',
        warnings.map((warning) => verbatim(warning))
      ),
      section('removed', 'Removed', drawRemovals(removed)),
      section('files', 'Attached', files.map(drawContents))
    ),
    section('desktop', 'Desktop', [channel]),
    section('phone', 'Phone', [channel])
  )
}

function section(className: string, title: string, children: Element[]): Child {
  return children.length > 0 ? h('section', {className}, h('h3', title), children) : undefined
}
