import type {PendingRequest, ToolCall} from 'claude-code-output'
import {abridge, revealInProse} from 'claude-code-output/internal'
import type {Mask} from 'mask-secrets'
import type {List, Paragraph, PhrasingContent} from 'mdast'
import {paragraph, type Subtext, strong, subtext} from 'mdast-chat'
import {inlineCode, joined, type Say, text} from 'mdast-chat/internal'

const SHOWN_REFUSALS = 5
const TRIED_LENGTH = 80
/** "Refusing" one of these only leaves a question or a plan unanswered. */
const ASKS = /^(?:AskUserQuestion|ExitPlanMode)$/

/** Claude's questions with their choices, all as plain text. `isNamed` says that the notice has put the question. */
export function questionBlocks(
  questions: NonNullable<PendingRequest['questions']>,
  isNamed: boolean,
  say: Say,
  mask: Mask
): (Paragraph | List | Subtext)[] {
  const line = (value: string): string => revealInProse(mask.prose(value)).replace(/\s+/g, ' ').trim()
  return questions.flatMap(({question, options, multiSelect}) => {
    const choices: List = {
      type: 'list',
      spread: false,
      children: options.map(({label, description}) => ({
        type: 'listItem',
        children: [paragraph(line(description && description !== label ? `${label} — ${description}` : label))]
      }))
    }
    return [
      ...(isNamed ? [] : [paragraph(strong(line(question)))]),
      ...(options.length > 0 ? [choices] : []),
      ...(multiSelect ? [subtext(say('chooseAny'))] : [])
    ]
  })
}

/** Small print that names each refused call by its tool and by what it tried. */
export function refusalLine(tools: ToolCall[], say: Say): Subtext | undefined {
  const refused = new Map(
    tools.filter(({denied, name}) => denied && !ASKS.test(name)).map((tool) => [`${tool.name} ${tool.tried}`, tool])
  )
  if (refused.size === 0) return undefined
  const names = [...refused.values()].slice(0, SHOWN_REFUSALS).map(({name, tried}): PhrasingContent[] => {
    if (!tried) return [text(name)]
    return [text(`${name} (`), inlineCode(abridge(tried, TRIED_LENGTH)), text(')')]
  })
  if (refused.size > SHOWN_REFUSALS) names.push([text(`+${refused.size - SHOWN_REFUSALS}`)])
  return subtext(...say.parts('denied', {tools: joined(names, say('comma'))}).flat())
}
