import type {Locale} from 'mdast-chat/internal'

export interface ViewOptions {
  /** What was searched for. */
  query?: string
  /** The reader's IANA time zone (default: UTC). */
  timeZone?: string
  locale?: Locale
}
