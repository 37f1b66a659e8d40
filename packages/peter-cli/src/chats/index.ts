import {UsageError} from '../arguments.js'
import type {Chat} from './chat.js'

// Each is loaded on demand, so that one chat does not pay for another's compiler.
const CHATS = {
  discord: () => import('./discord.js'),
  slack: () => import('./slack.js'),
  telegram: () => import('./telegram.js')
}

export const chatNames = Object.keys(CHATS)

/** `others` are what the command takes besides the chats. */
export function chatNamed(name: string, others: string[] = []): keyof typeof CHATS {
  const key = name.toLowerCase()
  if (Object.hasOwn(CHATS, key)) return key as keyof typeof CHATS
  throw new UsageError(`Unknown platform "${name}". The platforms are ${[...chatNames, ...others].join(', ')}.`)
}

export async function loadChat(name: string, others?: string[]): Promise<Chat> {
  return (await CHATS[chatNamed(name, others)]()).chat
}
