import type {Options, Result} from 'remark-preset-peter'
import {UsageError} from './arguments.js'
import {describeAll, describeMessages} from './readable.js'

export interface Rendered extends Omit<Result, 'messages'> {
  /** The messages as the bodies of the platform's requests. */
  bodies: () => object[]
  /** The messages as text for a terminal. */
  readable: () => string
}

type Platform = 'discord' | 'slack' | 'telegram'
type Render = (input: string, options: Options) => Promise<Rendered>

// Each is loaded on demand, so that one platform does not pay for another's compiler.
const PLATFORMS: Record<Platform, () => Promise<Render>> = {
  async discord() {
    const {render, toApi} = await import('remark-preset-peter')
    return adapt(render, describeMessages, toApi)
  },
  async slack() {
    const {toSlack} = await import('remark-preset-peter/slack')
    const {describeSlack} = await import('./readable-slack.js')
    return adapt(toSlack, (messages) => describeAll(messages.map(describeSlack)))
  },
  async telegram() {
    const {toTelegram} = await import('remark-preset-peter/telegram')
    const {describeTelegram} = await import('./readable-telegram.js')
    return adapt(toTelegram, (messages) => describeAll(messages.map(describeTelegram)))
  }
}

export function platformNamed(name: string): Platform {
  const key = name.toLowerCase()
  if (Object.hasOwn(PLATFORMS, key)) return key as Platform
  throw new UsageError(`Unknown platform "${name}". The platforms are ${Object.keys(PLATFORMS).join(', ')}.`)
}

export function loadPlatform(name: string): Promise<Render> {
  return PLATFORMS[platformNamed(name)]()
}

function adapt<Message extends object>(
  render: (input: string, options: Options) => Promise<Omit<Result, 'messages'> & {messages: Message[]}>,
  describe: (messages: Message[]) => string,
  toBody: (message: Message) => object = (message) => message
): Render {
  return async (input, options) => {
    const {messages, ...facts} = await render(input, options)
    return {...facts, bodies: () => messages.map(toBody), readable: () => describe(messages)}
  }
}
