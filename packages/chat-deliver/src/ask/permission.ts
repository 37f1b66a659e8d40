import {diffArrays} from 'diff'
import type {Say} from 'mdast-chat/internal'
import {clip, type Line} from '../card.js'
import type {Choice, Dialog} from './dialog.js'
import {type Context, type Decision, deny, type Rule} from './request.js'
import {reveal} from './reveal.js'

type Input = Record<string, unknown>

/** A rule that is longer is not offered: it could not be shown whole beside a long command. */
const maxRules = 200
const maxShortField = 200

const code = (text: string, language?: string): Line => ({text: reveal(text), style: 'code', language})
const oneLine = (text: string): string => reveal(text).replaceAll('\n', '⟨U+000A⟩')

export function permissionDialog(tool: string, input: Input, context: Context, say: Say): Dialog<Decision> {
  const rules = rulesOf(context)
  const written = rules.map(({toolName, ruleContent}) =>
    oneLine(ruleContent ? `${toolName}(${ruleContent})` : toolName)
  )
  const isOffered = rules.length > 0 && written.join('\n').length <= maxRules
  const ruleLines = [code(written.join('\n'))]
  const always: Choice[] = isOffered ? [{action: 'always', label: say('alwaysButton')}] : []
  return {
    lines: describe(tool, input, context, say),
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

/** Every field of the input is shown. Short ones come first, so that a cut does not hide them. */
function describe(tool: string, input: Input, context: Context, say: Say): Line[] {
  const title = (text: string): Line => ({text: `🔐 ${text}`, style: 'title'})
  const {command, description, file_path: path, old_string: before, new_string: after, content} = input
  const others = (...shown: string[]) => fields(Object.entries(input).filter(([key]) => !shown.includes(key)))

  if (tool === 'Bash' && typeof command === 'string' && command.trim()) {
    // The model wrote the description, so it is no more than a claim.
    const claim: Line[] =
      typeof description === 'string' && description.trim()
        ? [{text: clip(reveal(description), 200), style: 'small'}]
        : []
    return [title(say('askToRun')), ...others('command', 'description'), code(command, 'sh'), ...claim]
  }
  if (tool === 'Edit' && typeof path === 'string' && typeof before === 'string' && typeof after === 'string') {
    const usual = input.replace_all === false ? ['replace_all'] : []
    const rest = others('file_path', 'old_string', 'new_string', ...usual)
    return [title(say('askToEdit')), code(oneLine(path)), ...rest, code(diff(before, after), 'diff')]
  }
  if (tool === 'Write' && typeof path === 'string' && typeof content === 'string') {
    const added = marked('+', content.replace(/\n$/, '').split('\n'))
    return [title(say('askToWrite')), code(oneLine(path)), ...others('file_path', 'content'), code(added, 'diff')]
  }
  return [title(oneLine(context.title ?? say('askToUse', {tool}))), ...others()]
}

function fields(entries: [string, unknown][]): Line[] {
  const written = entries
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ({
      label: `${oneLine(key)}:`,
      text: typeof value === 'string' && value.trim() ? value : JSON.stringify(value, undefined, 1)
    }))
  const isShort = ({text}: {text: string}) => text.length <= maxShortField && !text.includes('\n')
  const short = written.filter(isShort).map(({label, text}) => `${label} ${text}`)
  return [
    ...(short.length > 0 ? [code(short.join('\n'))] : []),
    ...written.filter((field) => !isShort(field)).flatMap(({label, text}) => [{text: label}, code(text)])
  ]
}

const marked = (mark: string, lines: string[]): string => lines.map((line) => `${mark} ${line}`).join('\n')

function diff(before: string, after: string): string {
  const [old, next] = [before, after].map((text) => (text ? text.split('\n') : [])) as [string[], string[]]
  // The time that a diff takes grows with the square of the changes.
  const changes = diffArrays(old, next, {maxEditLength: 200}) ?? [
    {value: old, removed: true, added: false},
    {value: next, removed: false, added: true}
  ]
  const hunks = changes.filter(({value}) => value.length > 0)
  return hunks.map(({value, added, removed}) => marked(added ? '+' : removed ? '-' : ' ', value)).join('\n') || '""'
}
