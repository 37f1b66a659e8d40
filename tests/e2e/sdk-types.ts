// Compiled, not run. sdk.e2e.ts copies it to where the SDKs are installed.
import {type HookInput, query, type SDKMessage} from '@anthropic-ai/claude-agent-sdk'
import Anthropic from '@anthropic-ai/sdk'
import {createLiveReader, readTurn, readTurnSync} from 'claude-code-output'
import {askInChat, type Target, withFeedback} from 'discord-deliver'
import {render} from 'remark-preset-peter'
import {toSlack} from 'remark-preset-peter/slack'
import {toTelegram} from 'remark-preset-peter/telegram'

declare const target: Target
declare const event: SDKMessage
declare const hook: HookInput
const {messages} = new Anthropic()
const request = {model: 'claude', max_tokens: 1, messages: []}

for (const input of [
  query({prompt: 'Hi', options: {canUseTool: askInChat(target, {users: ['1']})}}),
  event,
  [event],
  hook,
  await messages.create(request),
  await messages.create({...request, stream: true}),
  messages.stream(request)
]) {
  await Promise.all([render(input), toSlack(input), toTelegram(input), readTurn(input)])
  await withFeedback(target, input, {render})
}
await withFeedback(target, messages.create(request), {render})
await render({type: 'result', subtype: 'success', result: 'Hi'})
readTurnSync([event])
createLiveReader().push(event)

// @ts-expect-error: a promise has to be awaited.
await render(messages.create(request))
// @ts-expect-error: were the SDK's types missing, this would be `any`, and the lines above would prove nothing.
export const wrong: string = event
// @ts-expect-error: the same for the other SDK.
export const alsoWrong: string = await messages.create(request)
