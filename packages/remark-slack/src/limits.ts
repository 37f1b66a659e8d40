export const LIMITS = {
  /** The size that Slack advises for a message, and for its `text`. */
  text: 4000,
  blocks: 50,
  header: 150,
  /** One text object, as in a context block. */
  textObject: 3000,
  url: 3000,
  /** Levels of a list: `indent` goes from 0 to 8. */
  listDepth: 9,
  tableRows: 100,
  tableColumns: 20,
  /** All the cells of one message. With it, a message stays under the 13,000 or so at which blocks are refused. */
  tableText: 10_000,
  /** Ours, like the size: files are held in memory. */
  files: 10,
  fileBytes: 50 * 2 ** 20,
  altText: 1000
} as const
