import type {BlockContent, Root, RootContent} from 'mdast'
import {type Fold, putBack, type Repair, reach, type Scan, take} from './scan.js'

/** A code span, or else a tag. */
const TAGS = /`[^`]*`|(<\/?(?:details|summary)(?:\s[^<>]*)?>)/gi

/** `<details>` holds markdown, so only its own tags are touched. Its summary becomes a bold label. */
export const disclosure: Repair = (line, scan) => {
  const first = [...line.matchAll(TAGS)].find((match) => match[1])
  if (!first) return false
  const [tag] = first
  const isAlone = tag === line.trim()
  const counts = tag.startsWith('</')
    ? isAlone || scan.disclosures.length > 0
    : !line.slice(0, first.index).trim() &&
      (scan.disclosures.length > 0 || reach(scan, (other) => /<\/(?:details|summary)>/i.test(other)) > 0)
  if (!counts) return false
  take(scan, 1)
  if (isAlone) follow(tag.toLowerCase(), scan)
  else putBack(scan, onOwnLines(line))
  return true
}

const onOwnLines = (line: string): string[] =>
  line
    .replace(TAGS, (written, tag) => (tag ? `\n${tag}\n` : written))
    .split('\n')
    .flatMap((part) => part.trim() || [])

function follow(tag: string, scan: Scan): void {
  const {out, disclosures, folds} = scan
  out.separate()
  const parent = disclosures.at(-1)
  if (tag.startsWith('</')) {
    const closed = disclosures.pop()
    const outer = disclosures.at(-1)
    if (closed?.fold) folds.push({...closed.fold, end: out.size})
    else if (closed?.name === 'summary' && outer?.fold) outer.fold.start = out.size
  } else if (tag.startsWith('<details')) {
    // What folds does not nest.
    disclosures.push({name: 'details', fold: parent || /\sopen\b/.test(tag) ? undefined : {start: out.size}})
  } else {
    disclosures.push({name: 'summary'})
    // Outside `<details>`, the tag only wraps a passage.
    const length = parent?.name === 'details' ? reach(scan, (other) => /<\/summary>/i.test(other)) : 0
    if (length === 0) return
    const text = take(scan, length).join(' ')
    const end = text.search(/<\/summary>/i)
    const label = text.slice(0, end).trim()
    putBack(scan, [label && `**${label}**`, '', text.slice(end)])
  }
}

/** Put the blocks of each fold in a quote that opens on a tap. */
export function foldBlocks(tree: Root, folds: Fold[]): undefined {
  const children: RootContent[] = []
  let next = 0
  let last: Fold | undefined
  for (const node of tree.children) {
    const offset = node.position?.start.offset ?? 0
    while (offset >= (folds[next]?.end ?? Infinity)) next++
    const fold = folds[next]
    const quote = children.at(-1)
    if (!fold || offset < fold.start) children.push(node)
    else if (fold === last && quote?.type === 'blockquote') quote.children.push(node as BlockContent)
    else {
      children.push({type: 'blockquote', children: [node as BlockContent], data: {folded: true}})
      last = fold
    }
  }
  tree.children = children
}
