/** The settings, as the plugin's manifest declares them. Claude Code checks their types and fills in the defaults. */
export const USER_CONFIG = {
  enabled: {
    type: 'boolean',
    title: 'Draw replies',
    description: 'Off shows replies as Claude Code does, and adds nothing to the prompt',
    default: true
  },
  columns: {
    type: 'number',
    title: 'Columns',
    description: "The terminal's width, where it cannot be measured",
    default: 80
  },
  command: {
    type: 'string',
    multiple: true,
    title: 'Command',
    description: "A program and its arguments, which gives the text of workflow cards and of the closer's rule",
    default: []
  }
}

export interface Settings {
  enabled: boolean
  columns: number
  command: readonly string[]
}
