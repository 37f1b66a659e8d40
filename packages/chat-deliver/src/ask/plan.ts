import type {Say} from 'mdast-chat/internal'
import type {Dialog} from './dialog.js'
import {type Decision, deny} from './request.js'

/** The buttons under a plan. Once it is allowed, Claude Code goes back to the mode that it had before planning. */
export function planDialog(input: Record<string, unknown>, say: Say): Dialog<Decision> {
  return {
    lines: [{text: `📝 ${say('askToStart')}`, style: 'title'}],
    choices: () => [
      {action: 'approve', label: say('approveButton'), style: 'primary'},
      {action: 'text', label: say('reviseButton'), asksFor: say('whatToChange')}
    ],
    choose: (action, feedback) =>
      action === 'approve'
        ? {answer: {behavior: 'allow', updatedInput: input}, outcome: `✅ ${say('wasApproved')}`}
        : {
            answer: deny(`The user wants the plan revised: ${feedback}`),
            outcome: `✏️ ${say('wasSentBack', {feedback})}`
          }
  }
}
