import type {PhrasingContent} from 'mdast'
import {type Cell, EMPTY} from './table.js'

/** The rows without their numbers, if their titles count up from 1. A numbered list says that without a bullet. */
export function withoutNumbers<Row extends {title: Cell; details: unknown[]}>({
  rows
}: {
  rows: Row[]
}): Row[] | undefined {
  const bare = rows.flatMap((row, index) => {
    const {title, details} = row
    const number = /^\d+(?:\. |$)/.exec(title.text)?.[0] ?? ''
    const rest = Number.parseInt(number, 10) === index + 1 && after(title, number.length)
    return rest && (rest.text || details.length > 0) ? [{...row, title: rest}] : []
  })
  return rows.length > 1 && bare.length === rows.length ? bare : undefined
}

/** The `1. ` that opens a title, if any, and the rest. */
export function splitNumber(title: Cell): [Cell, Cell] {
  const [text] = /^\d+\. /.exec(title.text) ?? []
  const rest = text && after(title, text.length)
  return rest ? [{nodes: [{type: 'text', value: text}], text}, rest] : [EMPTY, title]
}

/** A cell less its first characters, unless they are styled. */
export function after({nodes, text}: Cell, length: number): Cell | undefined {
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
