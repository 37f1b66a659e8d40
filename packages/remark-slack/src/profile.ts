import type {Profile} from 'mdast-chat'
import {LIMITS} from './limits.js'

/** It is an entry point of its own, so that `instructions` need not load the compiler. */
export const profile = {
  name: 'Slack',
  maxChars: LIMITS.text,
  headingDepth: 2,
  listDepth: LIMITS.listDepth,
  maxFileBytes: LIMITS.fileBytes,
  tables: true,
  // Slack has refused a second table in a message.
  maxTables: 1,
  rules: true,
  canLink: ({href}: URL): boolean => href.length <= LIMITS.url
} satisfies Profile
