export const LIMITS = {
  /** Telegram counts code points. Lengths here are UTF-16 units, which are never fewer. */
  text: 4096,
  /** Later entities are ignored. */
  entities: 100,
  /** The addresses in one message's entities. Telegram refuses their data at about 9,500 bytes. */
  addresses: 7000,
  url: 2048,
  /** A later date fails the whole message. */
  daysAhead: 1098,
  /** An album. */
  files: 10,
  /** A document. A photo holds 10 MB, so a larger picture is sent as a document. */
  fileBytes: 50 * 2 ** 20,
  /** A caption. */
  altText: 1024
} as const

export const RICH_LIMITS = {
  /** Telegram says "UTF-8 characters". Bytes are never fewer. */
  bytes: 32_768,
  blocks: 500,
  columns: 20
} as const
