import type {Locale} from 'chat-sentences'

export interface ViewOptions {
  /** What was searched for. */
  query?: string
  /** The reader's IANA time zone (default: UTC). */
  timeZone?: string
  locale?: Locale
}
