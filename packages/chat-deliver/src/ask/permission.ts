import type {Say} from 'mdast-chat/internal'
import {code, describeCall, oneLine} from './call.js'
import type {Choice, Dialog} from './dialog.js'
import {type Context, type Decision, deny, type Rule} from './request.js'

/** A rule that is longer is not offered: it could not be shown whole beside a long command. */
const maxRules = 200

export function permissionDialog(
  tool: string,
  input: Record<string, unknown>,
  context: Context,
  say: Say
): Dialog<Decision> {
  const rules = rulesOf(context)
  const written = rules.map(({toolName, ruleContent}) =>
    oneLine(ruleContent ? `${toolName}(${ruleContent})` : toolName)
  )
  const isOffered = rules.length > 0 && written.join('\n').length <= maxRules
  const ruleLines = [code(written.join('\n'))]
  const always: Choice[] = isOffered ? [{action: 'always', label: say('alwaysButton')}] : []
  return {
    lines: describeCall(tool, input, context, say),
    terms: isOffered ? [{text: say('alwaysMeans'), style: 'small'}, ...ruleLines] : [],
    choices: () => [
      {action: 'allow', label: say('allowButton'), style: context.defaultToNo ? undefined : 'primary'},
      {action: 'deny', label: say('denyButton'), style: 'danger'},
      ...always
    ],
    choose(action) {
      if (action === 'deny') return {answer: deny('The user denied this.'), outcome: `🚫 ${say('wasDenied')}`}
      const answer: Decision = {behavior: 'allow', updatedInput: input}
      if (action === 'allow') return {answer, outcome: `✅ ${say('wasAllowed')}`}
      return {
        answer: {...answer, updatedPermissions: [{type: 'addRules', rules, behavior: 'allow', destination: 'session'}]},
        outcome: `✅ ${say('wasAllowedAlways')}`,
        terms: ruleLines
      }
    }
  }
}

/** The suggestions also hold modes and directories, which grant more than the message could show. */
function rulesOf({suggestions = [], suppressAlwaysAllowRule}: Context): Rule[] {
  if (suppressAlwaysAllowRule) return []
  return suggestions
    .flatMap(({type, behavior, rules = []}) => (type === 'addRules' && behavior === 'allow' ? rules : []))
    .map(({toolName, ruleContent}) => (ruleContent ? {toolName, ruleContent} : {toolName}))
}
