export type {ReplyType} from 'mdast-chat'
export {type ApiMessage, type Message, toApi} from 'remark-discord'
export {extractJson} from 'remark-json-to-summary'
export {type Options, type Result, remarkPresetPeter as default, render} from './discord.js'
