import {type ChatFile, toApiFile} from 'mdast-chat/internal'
import type {Options, Result} from 'remark-preset-peter'
import {UsageError} from './arguments.js'
import {describeAll, describeFile, describeMessages} from './readable.js'

export interface Rendered extends Omit<Result, 'messages'> {
  /** The messages as the bodies of the platform's requests. */
  bodies: () => object[]
  /** The messages as text for a terminal. */
  readable: () => string
}

type Platform = 'discord' | 'slack' | 'telegram'
export type Render = (input: string, options: Options) => Promise<Rendered>
type RenderTo<Message> = (input: string, options: Options) => Promise<Omit<Result, 'messages'> & {messages: Message[]}>

// Each is loaded on demand, so that one platform does not pay for another's compiler.
const PLATFORMS: Record<Platform, () => Promise<Render>> = {
  async discord() {
    const {render, toApi} = await import('remark-preset-peter')
    return adapt(render, describeMessages, toApi)
  },
  async slack() {
    const {toSlack} = await import('remark-preset-peter/slack')
    const {describeSlack} = await import('./readable-slack.js')
    return adaptUploads('slack', toSlack, describeSlack)
  },
  async telegram() {
    const {toTelegram} = await import('remark-preset-peter/telegram')
    const {describeTelegram} = await import('./readable-telegram.js')
    return adaptUploads('telegram', toTelegram, describeTelegram)
  }
}

/** `others` are what the command takes besides the chats. */
export function platformNamed(name: string, others: string[] = []): Platform {
  const key = name.toLowerCase()
  if (Object.hasOwn(PLATFORMS, key)) return key as Platform
  throw new UsageError(
    `Unknown platform "${name}". The platforms are ${[...Object.keys(PLATFORMS), ...others].join(', ')}.`
  )
}

export function loadPlatform(name: string, others?: string[]): Promise<Render> {
  return PLATFORMS[platformNamed(name, others)]()
}

function adapt<Message extends object>(
  render: RenderTo<Message>,
  describe: (messages: Message[]) => string,
  toBody: (message: Message) => object
): Render {
  return async (input, options) => {
    const {messages, ...facts} = await render(input, options)
    return {...facts, bodies: () => messages.map(toBody), readable: () => describe(messages)}
  }
}

/** A chat that takes files only on request. The flags that add a plugin are such a request, since each makes files. */
function adaptUploads<Message extends {files?: ChatFile[]}>(
  key: 'slack' | 'telegram',
  render: RenderTo<Message>,
  describe: (message: Message) => string
): Render {
  function withFiles(options: Options): Options {
    const own: unknown = Reflect.get(options, key) ?? {}
    // Anything but an object is left for the check of options to refuse.
    return options.plugins?.length && own?.constructor === Object ? {...options, [key]: {files: true, ...own}} : options
  }
  const toFile = (file: ChatFile): object => ({...toApiFile(file), description: file.description})
  return adapt(
    (input, options) => render(input, withFiles(options)),
    (messages) =>
      describeAll(
        messages.map((message) => [describe(message), ...(message.files ?? []).map(describeFile)].join('\n'))
      ),
    (message) => ({...message, files: message.files?.map(toFile)})
  )
}
