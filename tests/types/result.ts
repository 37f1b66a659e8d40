// Compiled, not run.
import {unified} from 'unified'
import preset, {type Message} from '../../packages/remark-preset-peter/dist/index.js'
import remarkTelegram from '../../packages/remark-telegram/dist/index.js'

export const messages: Message[] = unified().use(preset).processSync('a').result
export const text: string | undefined = unified().use(preset).use(remarkTelegram).processSync('a').result[0]?.text
// @ts-expect-error: a Discord message has no `text`.
export const wrong = unified().use(preset).processSync('a').result[0]?.text
export const plugins = preset.plugins
