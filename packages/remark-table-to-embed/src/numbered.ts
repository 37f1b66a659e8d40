import type {PhrasingContent} from 'mdast'
import type {Records} from './records.js'
import type {Cell} from './table.js'

/** The rows without their numbers, if their titles count up from 1. A numbered list says that without a bullet. */
export function withoutNumbers({rows}: Records): Records['rows'] | undefined {
  const bare = rows.flatMap(({title, details}, index) => {
    const number = /^\d+(?:\. |$)/.exec(title.text)?.[0] ?? ''
    const rest = Number.parseInt(number, 10) === index + 1 && after(title, number.length)
    return rest && (rest.text || details.length > 0) ? [{title: rest, details}] : []
  })
  return rows.length > 1 && bare.length === rows.length ? bare : undefined
}

/** A cell less its first characters, unless they are styled. */
function after({nodes, text}: Cell, length: number): Cell | undefined {
  const kept: PhrasingContent[] = []
  let left = length
  for (const node of nodes) {
    if (left <= 0) kept.push(node)
    else if (node.type !== 'text') return
    else {
      if (node.value.length > left) kept.push({...node, value: node.value.slice(left)})
      left -= node.value.length
    }
  }
  return {nodes: kept, text: text.slice(length)}
}
