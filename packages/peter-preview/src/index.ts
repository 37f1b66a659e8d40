export {toHtml} from './page.js'
export type {Reply} from './reply.js'
export type {Options} from './time.js'
