import type {Turn} from 'claude-code-output'
import type {Root} from 'mdast'
import {paragraph, subtext} from 'mdast-chat'

/** A complete turn has a notice only when it gave no answer. */
const WARNS: Turn['state'][] = ['failed', 'cut-off', 'complete']

/** Tell the reader what the answer itself cannot: that it is not whole, or that a tool was refused. */
export function addNotices(tree: Root, {state, notice, tools}: Turn): undefined {
  if (notice) {
    const node = {...paragraph(WARNS.includes(state) ? `⚠️ ${notice}` : notice), data: {notice: true}}
    if (state === 'scrolled') tree.children.unshift(node)
    else tree.children.push(node)
  }
  const denied = new Set(tools.filter((tool) => tool.denied).map((tool) => tool.name))
  if (denied.size > 0) tree.children.push(subtext(`Claude was not allowed to use ${[...denied].join(', ')}.`))
}
