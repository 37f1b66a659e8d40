// Compiled, not run.
import {unified} from 'unified'
import preset, {type Message} from '../../packages/remark-preset-peter/dist/index.js'
import {type Options, toTelegram} from '../../packages/remark-preset-peter/dist/telegram.js'
import remarkTelegram from '../../packages/remark-telegram/dist/index.js'

export const messages: Message[] = unified().use(preset).processSync('a').result
export const text: string | undefined = unified().use(preset).use(remarkTelegram).processSync('a').result[0]?.text
// @ts-expect-error: a Discord message has no `text`.
export const wrong = unified().use(preset).processSync('a').result[0]?.text
export const plugins = preset.plugins

export const plain = async (options: Options): Promise<string | undefined> =>
  (await toTelegram('a', options)).messages[0]?.text
// @ts-expect-error: a rich message has no `text`.
export const rich = (await toTelegram('a', {telegram: {rich: true}})).messages[0]?.text
