import {createMask} from 'mask-secrets'
import {translator} from 'mdast-chat/internal'
import type {Destination, Render} from '../adapter.js'
import {type Controls, readUsers} from '../controls.js'
import {hold, type Setting} from './dialog.js'
import {permissionDialog} from './permission.js'
import {askAboutPlan} from './plan.js'
import {questionDialog, questionsOf} from './question.js'
import {type AskOptions, type CanUseTool, type Context, type Decision, deny} from './request.js'
import {markShown} from './shown.js'

/** Past this, a timer fires at once. */
const maxTimeoutMs = 2 ** 31 - 1

export function askAt<Message>(
  open: () => Destination<Message>,
  controls: Controls,
  options: AskOptions<Message> & {render: Render<Message>}
): CanUseTool {
  const {timeoutMs = 600_000} = options
  const users = readUsers(options.users)
  const say = translator(options.locale)
  const mask = createMask(options.secrets)
  if (!(typeof timeoutMs === 'number' && timeoutMs > 0 && timeoutMs <= maxTimeoutMs))
    throw new TypeError('`timeoutMs` must be a number of milliseconds, above 0 and under 24 days')

  return async (tool, input, given) => {
    const context = given ?? {}
    const deadline = new AbortController()
    const signal = AbortSignal.any([deadline.signal, context.signal, options.signal].filter((each) => !!each))
    const timer = setTimeout(() => deadline.abort(), timeoutMs)
    const lapse = () => (deadline.signal.aborted ? `⌛ ${say('wasNotAnswered')}` : `🚫 ${say('wasWithdrawn')}`)
    const waiter = {place: ''}
    try {
      signal.throwIfAborted()
      const destination = open()
      controls.waiting.add(Object.assign(waiter, {place: destination.place}))
      const onPosted = () => markShown(context.toolUseID)
      const setting = {destination, controls, users, say, mask, lapse, onPosted, options: {...options, signal}}
      return await decide(tool, input, context, setting, options.render)
    } catch (error) {
      if (deadline.signal.aborted) return deny('Nobody answered in time, so this was denied.')
      if (signal.aborted) return deny('The request was withdrawn.')
      if (error instanceof RangeError)
        return deny('The input is too large or too deeply nested to show, so this was denied.')
      return deny(`The user could not be asked, so this was denied. ${mask.prose(Object(error).message ?? '')}`.trim())
    } finally {
      clearTimeout(timer)
      controls.waiting.delete(waiter)
    }
  }
}

async function decide<Message>(
  tool: string,
  input: Record<string, unknown>,
  context: Context,
  setting: Setting<Message>,
  render: Render<Message>
): Promise<Decision> {
  const questions = tool === 'AskUserQuestion' && questionsOf(input)
  if (questions) {
    const answers = new Map<string, string>()
    for (const [index, each] of questions.entries()) {
      const counter = questions.length > 1 ? `${index + 1}/${questions.length} ` : ''
      const others = index === 0 ? {...input, questions: undefined} : {}
      answers.set(each.question, await hold(questionDialog(each, others, counter, setting), setting))
    }
    return {behavior: 'allow', updatedInput: {...input, answers: Object.fromEntries(answers)}}
  }

  const {plan} = input
  if (tool !== 'ExitPlanMode' || typeof plan !== 'string' || !plan.trim())
    return hold(permissionDialog(tool, input, context, setting), setting)
  return askAboutPlan({...input, plan}, setting, render)
}
