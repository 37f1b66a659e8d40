import {isFalseLabel} from 'mdast-chat/internal'

const fence =
  /^[ \t>]*(?:(?:[-*+]|\d{1,9}[.)]) +)?(?<fence>`{3,}(?!.*`)|~{3,})[\s\S]*?(?:\n[ \t>]*\k<fence>|(?![\s\S]))/
const codeSpan = /(?<![`\\])(?<ticks>`{1,2})[^`\n].{0,300}?(?<!`)\k<ticks>(?!`)/
const comment = /<!--[\s\S]*?(?:-->|(?![\s\S]))/
/** A link's definition draws nothing, so it serves as a comment too. */
const definition = /^[ >]{0,12}\[(?!\^)[^\]\n]{1,300}\]:\s{0,9}\S*(?:\s{1,9}["'(].*)?$/
const link =
  /!?\[(?<label>[^[\]\n]{0,300})\]\((?<url>(?:[^\s()<>\\]|\([^\s()]{0,100}\)){1,2000})(?: "[^"\n]{0,300}")?\)/
/** What is left of a link in any other form: markdown's, HTML's or Slack's. */
const otherLink = /\](?=\()|<(?=a\s|https?:[^\s>|]{1,2000}\|)/

/** A search that passes over code. What it finds is the group `found`. */
const outsideCode = (...patterns: RegExp[]): RegExp =>
  new RegExp(`${fence.source}|${codeSpan.source}|(?<found>${patterns.map(({source}) => source).join('|')})`, 'gim')

const comments = outsideCode(comment)
const links = outsideCode(definition, link, otherLink)

type Groups = Partial<Record<'found' | 'label' | 'url', string>>

/** Markdown that is still being written, without its comments. One that is open runs to the end. */
export const withoutComments = (markdown: string): string =>
  markdown.replace(comments, (match, ...rest) => ((rest.at(-1) as Groups).found ? '' : match))

/** Markdown for a chat that draws it by itself. Only a link whose label is plainly honest stays one. */
export function withHonestLinks(markdown: string): string {
  return markdown.replace(links, (match, ...rest) => {
    const {found, label, url} = rest.at(-1) as Groups
    if (!found) return match
    if (label === undefined || url === undefined) return found.length === 1 ? `${found} ` : ''
    // An entity or a tag could spell an address.
    const isHonest =
      !/&#?\w+;|</.test(label) && URL.canParse(url) && !isFalseLabel(label.replace(/[*`~\\]|\b_+|_+\b/g, ''), url)
    return isHonest ? `${found.slice(0, found.indexOf(']'))}](${url})` : `${label} (${url})`
  })
}
