import type {Root} from 'mdast'
import {registerFallbacks, targetOf} from 'mdast-chat'
import type {Processor} from 'unified'
import type {VFile} from 'vfile'
import {isAnswer} from '../blocks.js'
import {proactiveTitle} from '../proactive-title.js'
import {quoteDrafts} from './draft.js'
import {headingsToLabels} from './labels.js'
import {tieLeadIns} from './lead-ins.js'
import {wrapProactive} from './proactive-embed.js'
import {stripSignOff} from './sign-off.js'

export interface ConversationalOptions {
  /** Leave headings as they are (default: they become bold labels, except in a document). */
  keepHeadings?: boolean
  /** Leave a closing "Let me know if you need anything else" (default: it is dropped). */
  keepSignOff?: boolean
  /** Put a proactive message in an amber embed (default: plain content, which push notifications show). */
  proactiveEmbed?: boolean
}

/** Make a reply read like chat: bold labels for headings, a quote for a draft, and no generic sign-off. */
export function remarkConversational(this: Processor, options: ConversationalOptions = {}) {
  registerFallbacks(this)

  return (tree: Root, file: VFile): undefined => {
    quoteDrafts(tree, file)
    if (!options.keepSignOff) stripSignOff(tree, file)
    tieLeadIns(tree)
    if (!options.keepHeadings) headingsToLabels(tree, targetOf(this))
    if (!options.proactiveEmbed) return
    const {type, now} = file.data
    if (type ? type === 'proactive' : proactiveTitle(tree.children.find(isAnswer))) wrapProactive(tree, now)
  }
}
