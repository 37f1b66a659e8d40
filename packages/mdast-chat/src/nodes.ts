import type {BlockContent, Data, Literal, Node, Paragraph, Parent, PhrasingContent, Table} from 'mdast'

/** A card. Its blocks are the description, and its fields come after them. */
export interface Embed extends Parent {
  type: 'embed'
  /** What the card holds. `web`, `news`, `image`, `local` and `video` mark search results. */
  kind?: string
  color?: number
  /** Plain text, like `title` and `footer`. */
  author?: string
  title?: string
  /** Where the title links to. */
  url?: string
  image?: string
  thumbnail?: string
  footer?: string
  /** ISO 8601. */
  timestamp?: string
  children: (BlockContent | EmbedField)[]
}

/** A labelled value in an embed. The first child is the label. */
export interface EmbedField extends Parent {
  type: 'embedField'
  inline?: boolean
  children: [Paragraph, ...BlockContent[]]
}

/** A file, sent with the message that holds the block before it. */
export interface Attachment extends Literal {
  type: 'attachment'
  name: string
  /** The content of a binary file. Its `value` is then the text to show if it cannot be sent. */
  bytes?: Uint8Array
  mediaType?: string
  alt?: string
  /** The file holds the whole answer, so a compiler that runs out of messages need not attach the rest. */
  whole?: boolean
  /** The file says only what the pictures before it say, so it needs no text if it cannot be sent. */
  repeats?: boolean
}

/** The part of something long that is shown, and all of it as a file. Lowering writes the note between the two. */
export interface Excerpt extends Parent {
  type: 'excerpt'
  data?: Data
  of: 'lines' | 'patch' | 'trace' | 'rows' | 'values' | 'records' | 'output' | 'reply' | 'notes'
  shown?: number
  total?: number
  /** What a chat without files shows (default: the part, then the file's text), while the file's text is `source`. */
  whole?: BlockContent[]
  source?: string
  /** The part, then the file: a later plugin that walks the tree finds both. */
  children: BlockContent[]
}

/** A chart, a diagram or a wide table. `value` is the source of its fence or its CSV, and its children are its form in text. */
export interface Drawing extends Parent, Literal {
  type: 'drawing'
  lang: string
  /** What followed the language in its fence's opener. */
  meta?: string
  /** The cells, when `lang` is `table`. */
  table?: Table
  children: BlockContent[]
}

/** Maths. `value` is its LaTeX, as in remark-math's nodes, and its children are its form in text. */
export interface Formula extends Parent, Literal {
  type: 'math'
  children: BlockContent[]
}

export interface InlineFormula extends Parent, Literal {
  type: 'inlineMath'
  children: PhrasingContent[]
}

/** Small print. */
export interface Subtext extends Parent {
  type: 'subtext'
  data?: Data
  /** It explains the next block, and is repeated above each part if that block is split. */
  caption?: boolean
  children: PhrasingContent[]
}

export interface Spoiler extends Parent {
  type: 'spoiler'
  children: PhrasingContent[]
}

export interface Underline extends Parent {
  type: 'underline'
  children: PhrasingContent[]
}

/** A moment, shown in the reader's own time zone where the chat can do that. */
export interface Timestamp extends Node {
  type: 'timestamp'
  /** Seconds since 1970. */
  unix: number
  /** `t` and `T` time, `d` and `D` date, `f`, `F`, `s` and `S` both, `R` relative (default: `f`). */
  style?: 't' | 'T' | 'd' | 'D' | 'f' | 'F' | 's' | 'S' | 'R'
}

/** A reference to something that the chat itself names or draws. */
export interface Mention extends Node {
  type: 'mention'
  kind: 'user' | 'role' | 'channel' | 'command' | 'emoji' | 'page'
  id: string
  /** The name of a command or emoji. */
  name?: string
  animated?: boolean
}

/** What a marked line, or a part of one, is for. A target with `colors` shows it. */
export type Role = 'change' | 'verify' | 'open' | 'goal' | 'tip' | 'warning' | 'passed' | 'failed'

declare module 'mdast' {
  interface BlockContentMap {
    attachment: Attachment
    drawing: Drawing
    embed: Embed
    excerpt: Excerpt
    formula: Formula
    subtext: Subtext
  }
  interface PhrasingContentMap {
    inlineFormula: InlineFormula
    mention: Mention
    spoiler: Spoiler
    timestamp: Timestamp
    underline: Underline
  }
  interface RootContentMap {
    attachment: Attachment
    drawing: Drawing
    embed: Embed
    embedField: EmbedField
    excerpt: Excerpt
    formula: Formula
    inlineFormula: InlineFormula
    mention: Mention
    spoiler: Spoiler
    subtext: Subtext
    timestamp: Timestamp
    underline: Underline
  }
  interface Data {
    /** The author wrote it in one paragraph with the block before, as with text around a formula. */
    continues?: boolean
    /** Of a label's `strong`, a call-out's quote, the list under a label, or an item that is a check. */
    role?: Role
  }
  interface ParagraphData {
    /** It names the next block, and belongs with it. */
    introduces?: boolean
  }
  interface ParagraphData {
    /** How many levels each line was indented by. */
    indents?: number[]
  }
  interface ListData {
    /** The next block was lifted out of this list's only item, and belongs with it. */
    introduces?: boolean
  }
  interface BlockquoteData {
    /** A chat that can should show it collapsed. */
    folded?: boolean
  }
  interface CodeData {
    /** The author wrote no fence around it: bare JSON, indented code or maths. */
    unfenced?: boolean
    /** Its fence was never closed, so it may be incomplete. */
    unclosed?: boolean
    /** A plugin drew it (a grid, a chart, a cut trace), so it is not source code and other plugins leave it alone. */
    drawn?: boolean
    /** It was a file, so a chat that can should show it collapsed. */
    folded?: boolean
    /** How many opening lines to repeat in each part if the block is split. */
    headerLines?: number
  }
}
