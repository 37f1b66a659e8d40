import type {BlockContent, InlineCode, Link, List, ListItem, Paragraph, PhrasingContent, Strong, Text} from 'mdast'
import {inertName} from './formulas.js'
import type {Attachment, Embed, EmbedField, Excerpt, Subtext, Timestamp} from './nodes.js'

/** Inline content. A string is always literal text, never markdown. */
export type Inline = string | PhrasingContent

export const text = (value: string): Text => ({type: 'text', value})
export const inlineCode = (value: string): InlineCode => ({type: 'inlineCode', value})
export const link = (url: string, label = url): Link => ({type: 'link', url, children: [text(label)]})

function phrasing(parts: (Inline | Inline[])[], nodes: PhrasingContent[] = []): PhrasingContent[] {
  for (const part of parts) {
    if (Array.isArray(part)) phrasing(part, nodes)
    else if (part) nodes.push(typeof part === 'string' ? text(part) : part)
  }
  return nodes
}

/** A list of parts may be given as it is, since a call takes only so many arguments. */
export function paragraph(...parts: (Inline | Inline[])[]): Paragraph {
  return {type: 'paragraph', children: phrasing(parts)}
}

export function strong(...parts: Inline[]): Strong {
  return {type: 'strong', children: phrasing(parts)}
}

export function subtext(...parts: Inline[]): Subtext {
  return {type: 'subtext', children: phrasing(parts)}
}

/** A tight list with one item per entry: numbered from `start` if that is given, else bulleted. */
export function list(items: BlockContent[][], start?: number): List {
  const children = items.map((blocks): ListItem => ({type: 'listItem', spread: false, children: blocks}))
  return {type: 'list', ordered: start !== undefined, start, spread: false, children}
}

export function embed(properties: Omit<Embed, 'type' | 'children'>, children: Embed['children'] = []): Embed {
  return {type: 'embed', ...properties, children}
}

export function embedField(label: Inline[], value: BlockContent[], inline = false): EmbedField {
  return {type: 'embedField', inline, children: [paragraph(...label), ...value]}
}

/** A file. Text that is named `.csv` or `.tsv` and holds a formula is named `.txt` instead. */
export function attachment(
  name: string,
  content: string | Uint8Array,
  about?: Pick<Attachment, 'mediaType' | 'alt'>
): Attachment {
  return {
    type: 'attachment',
    ...(typeof content === 'string'
      ? {name: inertName(name, content), value: content}
      : {name, value: '', bytes: content}),
    ...about
  }
}

export function excerpt(
  {file, ...properties}: Omit<Excerpt, 'type' | 'children' | 'source'> & {file: Attachment},
  part: BlockContent[] = []
): Excerpt {
  return {type: 'excerpt', ...properties, ...(properties.whole && {source: file.value}), children: [...part, file]}
}

export function timestamp(date: Date, style?: Timestamp['style']): Timestamp {
  return {type: 'timestamp', unix: Math.floor(date.getTime() / 1000), style}
}
