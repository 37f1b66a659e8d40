import type {Root} from 'mdast'
import type {ReplyType} from 'mdast-chat'
import type {VFile} from 'vfile'
import {isAnswer, shownBlocks} from '../blocks.js'
import {findSignOff} from '../conversational/sign-off.js'
import {opensWithError} from '../error/machine-text.js'
import {proactiveTitle} from '../proactive-title.js'
import {type Signals, signalsOf} from './signals.js'
import {type Survey, survey} from './survey.js'
import {isTimetable} from './timetable.js'

declare module 'vfile' {
  interface DataMap {
    signals: Signals
  }
}

declare module 'mdast' {
  interface RootData {
    /** The type that the tree's builder gave it. */
    replyType?: ReplyType
  }
}

const PROSE_BESIDE_TABLE = 300
const LIST_ITEMS = 4
const RESULT_TYPES: Record<string, ReplyType> = {news: 'news_results', image: 'image_results', local: 'local_results'}

/** Set `file.data.signals`, and `file.data.type` unless the caller did. The tree is left as it is. */
export function remarkClassify() {
  return (tree: Root, file: VFile): undefined => {
    const found = survey(shownBlocks(tree.children.filter(isAnswer)), file)
    const failed = file.data.turn?.state === 'failed'
    file.data.signals = signalsOf(found, failed)
    file.data.signOff = findSignOff(tree)
    file.data.type ??= tree.data?.replyType ?? typeOf(found, failed)
  }
}

function typeOf(found: Survey, failed: boolean): ReplyType {
  const {blocks, results, table, fenced, chars} = found
  const half = (chars.prose + chars.code + chars.table) / 2
  const kinds = [results.size > 0, table, fenced].filter(Boolean).length

  if (proactiveTitle(blocks[0])) return 'proactive'
  if (failed || opensWithError(blocks[0])) return 'error'
  if (kinds > 1 || (table && chars.prose > PROSE_BESIDE_TABLE)) return 'mixed'
  if (results.size > 0) return (results.size === 1 && RESULT_TYPES[[...results].join()]) || 'search_results'
  if (table) return 'data_table'
  if (chars.code > half) return 'code'
  if (isTimetable(blocks)) return 'schedule'
  if (found.topItems >= LIST_ITEMS && chars.list > half) return 'list'
  return 'conversational'
}
