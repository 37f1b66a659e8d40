export {
  attachment,
  embed,
  embedField,
  excerpt,
  type Inline,
  list,
  paragraph,
  strong,
  subtext,
  timestamp
} from './builders.js'
export {areClose} from './compile/close.js'
export {previewOf} from './compile/preview.js'
export {runningTotal} from './compile/running-total.js'
export {type Mark, printable, type Run, toRuns} from './compile/runs.js'
export {embedToBlocks} from './embed-blocks.js'
export {registerFallbacks} from './fallbacks.js'
export {type ReplyType, recordRemoval, replyTypes, type TurnFacts} from './file-data.js'
export {grid} from './grid.js'
export {isLabel, isTitle} from './label.js'
export {joinLines, splitLines} from './lines.js'
export {type Dialect, inlineFiles, lower} from './lower/index.js'
export type {
  Attachment,
  Drawing,
  Embed,
  EmbedField,
  Excerpt,
  Formula,
  InlineFormula,
  Mention,
  Spoiler,
  Subtext,
  Timestamp,
  Underline
} from './nodes.js'
export {checkRange} from './options/check-range.js'
export {plainText} from './plain-text.js'
export {asksForCode} from './prompt/code.js'
export {asksForWhole} from './prompt/whole.js'
export {resolveReferences} from './references.js'
export {type Target, targetOf} from './target.js'
export {displayWidth} from './width.js'
