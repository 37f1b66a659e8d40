import type {BlockContent, Literal, Node, Paragraph, Parent, PhrasingContent} from 'mdast'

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

/** A text file, sent with the message that holds the block before it. */
export interface Attachment extends Literal {
  type: 'attachment'
  name: string
  /** The file holds the whole answer, so a compiler that runs out of messages need not attach the rest. */
  whole?: boolean
}

/** Small print. */
export interface Subtext extends Parent {
  type: 'subtext'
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

declare module 'mdast' {
  interface BlockContentMap {
    attachment: Attachment
    embed: Embed
    subtext: Subtext
  }
  interface PhrasingContentMap {
    mention: Mention
    spoiler: Spoiler
    timestamp: Timestamp
    underline: Underline
  }
  interface RootContentMap {
    attachment: Attachment
    embed: Embed
    embedField: EmbedField
    mention: Mention
    spoiler: Spoiler
    subtext: Subtext
    timestamp: Timestamp
    underline: Underline
  }
  interface ListData {
    /** The next block was lifted out of this list's only item, and belongs with it. */
    introduces?: boolean
  }
  interface CodeData {
    /** The author wrote no fence around it: bare JSON, indented code or maths. */
    unfenced?: boolean
    /** Its fence was never closed, so it may be incomplete. */
    unclosed?: boolean
    /** A plugin drew it (a grid, a chart, a cut trace), so it is not source code and other plugins leave it alone. */
    drawn?: boolean
    /** How many opening lines to repeat in each part if the block is split. */
    headerLines?: number
  }
}
