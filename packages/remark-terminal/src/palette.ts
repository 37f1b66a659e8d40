import type {Role} from 'mdast-chat'

/**
 * Entries of the 256-colour table, each of middling lightness, so that it shows on black and on white. The sixteen
 * basic colours belong to the theme: most light ones lose their yellow, and many dark ones their blue.
 */
export const PALETTE = {
  blue: 33,
  softBlue: 67,
  cyan: 31,
  green: 28,
  yellow: 136,
  amber: 166,
  red: 167,
  violet: 98,
  grey: 244
}

export type Color = keyof typeof PALETTE

export const ROLE_COLORS: Record<Role, Color | undefined> = {
  change: 'blue',
  verify: 'green',
  open: 'yellow',
  goal: undefined,
  tip: 'cyan',
  warning: 'amber',
  passed: 'green',
  failed: 'red'
}
