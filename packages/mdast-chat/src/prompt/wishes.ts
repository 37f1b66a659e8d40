import type {VFile} from 'vfile'
import {likelyActivity} from './activity.js'
import {asksForCode, jsonWish} from './code.js'
import {isAboutWording} from './draft.js'
import {layoutWish} from './layout.js'
import {memoryWish} from './memory.js'
import {asksForPicture} from './picture.js'
import {askedCount, asksToSearch} from './search.js'
import {isTask} from './task.js'
import {asksForWhole} from './whole.js'

const has = (sign: RegExp) => (prompt: string) => sign.test(prompt)

/** Everything that is read from a prompt. */
const READERS = {
  prompt: (prompt: string) => prompt,
  /** Anywhere but first or last, the flag is some other program's. */
  raw: (prompt: string) => /^--(?:raw|debug)(?!\S)|\s--(?:raw|debug)$/i.test(prompt.trim()),
  whole: asksForWhole,
  code: (prompt: string) =>
    asksForCode(prompt) || /```|\b(?:full|whole|entire) (?:file|version|listing|class|module|thing)\b/i.test(prompt),
  task: isTask,
  /** A diff that is meant to be applied. */
  patch: has(/\b(?:an?|the) patch\b|\bgit apply\b/i),
  draft: isAboutWording,
  json: jsonWish,
  layout: layoutWish,
  search: asksToSearch,
  news: has(/\b(?:news|headlines)\b/i),
  picture: asksForPicture,
  hitCount: askedCount,
  memory: memoryWish,
  activity: likelyActivity
}

export type Wishes = {readonly [Name in keyof typeof READERS]: ReturnType<(typeof READERS)[Name]>}

declare module 'vfile' {
  interface DataMap {
    wishes: Wishes
  }
}

/** What a prompt asks for. Most replies need few of the wishes, so each is read when it is first wanted. */
export function readWishes(prompt = ''): Wishes {
  const wishes = {}
  for (const [name, read] of Object.entries(READERS)) {
    const get = () => Reflect.get(Object.defineProperty(wishes, name, {value: read(prompt)}), name)
    Object.defineProperty(wishes, name, {get, configurable: true, enumerable: true})
  }
  return wishes as Wishes
}

export function wishesOf({data}: VFile): Wishes {
  // A plugin may have changed the prompt.
  if (data.wishes?.prompt !== (data.prompt ?? '')) data.wishes = readWishes(data.prompt)
  return data.wishes
}
