import type {Say} from 'chat-sentences'
import type {PendingRequest, ToolCall} from 'claude-code-output'
import {abridge} from 'claude-code-output'
import {revealInProse} from 'claude-code-output/internal'
import type {Mask} from 'mask-secrets'
import {replaceEach, TextBuilder} from 'mask-secrets/internal'
import type {List, Paragraph, PhrasingContent} from 'mdast'
import {inlineCode, paragraph, type Subtext, strong, subtext, text} from 'mdast-chat'
import {joined, withoutStyles} from 'mdast-chat/internal'

const SHOWN_REFUSALS = 5
const TRIED_LENGTH = 80
/** Claude may put four questions of four choices. Far more than that is shown as plain lines. */
const MOST_FORMATTED = {lines: 100, length: 10_000}

const CODE = /`(?=\S)[^`]{1,300}(?<=\S)`/.source
const BOLD = String.raw`\*\*(?=[\p{L}\p{N}\p{Sc}\x60])(?:[^*\x60]|${CODE}){1,300}(?<![\s/\\])\*\*`
/** A mark counts only around whole words. Chinese, Japanese and Korean set it against the next letter. */
const EDGE = String.raw`\s"'—\p{Ps}\p{Pi}\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}，：`
const MARKED = new RegExp(`(?<![^${EDGE}])(${CODE}|${BOLD})(?![\\w*\`(])`, 'u')

/** A question's bold and inline code. It is not parsed as markdown, which could hide a part of it or bring a link alive. */
export function withMarks(line: string): PhrasingContent[] {
  if (line.length > MOST_FORMATTED.length) return [text(line)]
  return line.split(MARKED).flatMap((part, index): PhrasingContent[] => {
    if (index % 2 === 0) return part ? [text(part)] : []
    return [part.startsWith('`') ? inlineCode(part.slice(1, -1)) : strong(...withMarks(part.slice(2, -2)))]
  })
}

/** Claude's questions with their choices. `isNamed` says that the notice has put the question. */
export function questionBlocks(
  questions: NonNullable<PendingRequest['questions']>,
  isNamed: boolean,
  say: Say,
  mask: Mask
): (Paragraph | List | Subtext)[] {
  const plain = (value: string) => replaceEach(revealInProse(mask.prose(value)), /\s+/g, () => ' ').trim()
  if (questions.reduce((count, {options}) => count + 1 + options.length, 0) > MOST_FORMATTED.lines) {
    const lines = new TextBuilder()
    for (const {question, options, multiSelect} of questions) {
      if (!isNamed) lines.add(`\n${plain(question)}\n`)
      for (const {label, description} of options)
        lines.add(`• ${plain(description ? `${label} — ${description}` : label)}\n`)
      if (multiSelect) lines.add(`${say('chooseAny')}\n`)
    }
    return [paragraph(lines.toString().trim())]
  }
  const line = (value: string) => withMarks(plain(value))
  return questions.flatMap(({question, options, multiSelect}) => {
    const choices: List = {
      type: 'list',
      spread: false,
      children: options.map(({label, description}) => ({
        type: 'listItem',
        children: [paragraph(line(label), description && description !== label ? [' — ', ...line(description)] : [])]
      }))
    }
    return [
      ...(isNamed ? [] : [paragraph(strong(...withoutStyles(line(question), 'strong')))]),
      ...(options.length > 0 ? [choices] : []),
      ...(multiSelect ? [subtext(say('chooseAny'))] : [])
    ]
  })
}

/** Small print that names each refused call by its tool and by what it tried. */
export function refusalLine(tools: ToolCall[], say: Say): Subtext | undefined {
  // To "refuse" a question or a plan only leaves it unanswered.
  const refused = new Map(
    tools
      .filter(({denied, kind}) => denied && kind !== 'question' && kind !== 'plan')
      .map((tool) => [`${tool.name} ${tool.tried}`, tool])
  )
  if (refused.size === 0) return undefined
  const names = [...refused.values()].slice(0, SHOWN_REFUSALS).map(({name, tried}): PhrasingContent[] => {
    if (!tried) return [text(name)]
    return [text(`${name} (`), inlineCode(abridge(tried, TRIED_LENGTH)), text(')')]
  })
  if (refused.size > SHOWN_REFUSALS) names.push([text(`+${refused.size - SHOWN_REFUSALS}`)])
  return subtext(...say.parts('denied', {tools: joined(names, say('comma'))}).flat())
}
