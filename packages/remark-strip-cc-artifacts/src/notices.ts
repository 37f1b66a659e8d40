import type {Turn} from 'claude-code-output'
import type {Root} from 'mdast'
import {paragraph, subtext} from 'mdast-chat'
import type {Say} from 'mdast-chat/internal'

const ICONS: Record<Turn['state'], string> = {
  failed: '⚠️ ',
  'cut-off': '⚠️ ',
  // A complete turn has a notice only when it gave no answer.
  complete: '⚠️ ',
  waiting: '✋ ',
  running: '⏳ ',
  interrupted: '🛑 ',
  scrolled: ''
}

/** Tell the reader what the answer itself cannot: that it is not whole, or that a tool was refused. */
export function addNotices(tree: Root, {state, notice, request, tools}: Turn, say: Say): undefined {
  if (notice) {
    const node = {...paragraph(ICONS[state] + notice), data: {notice: true}}
    if (state === 'scrolled') tree.children.unshift(node)
    else tree.children.push(node)
  }
  if (request) tree.children.push(subtext({type: 'inlineCode', value: request}))
  const denied = new Set(tools.filter((tool) => tool.denied).map((tool) => tool.name))
  if (denied.size > 0) tree.children.push(subtext(say('denied', {tools: [...denied].join(say('comma'))})))
}
