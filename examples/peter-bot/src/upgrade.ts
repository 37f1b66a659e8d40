// The first start in a workspace takes over what its channels shared before each had folders of its own.
import {existsSync} from 'node:fs'
import {cp, mkdir, readdir, rename, rm} from 'node:fs/promises'
import {join, parse} from 'node:path'
import {sharedMemory} from './claude/process.js'
import {channelsFolder, direct, uploadsOf} from './folders.js'
import type {Settings} from './settings.js'

const whole = {recursive: true, preserveTimestamps: true, verbatimSymlinks: true} as const

/** It is done once the workspace's folder of channels is there. If it fails or is cut short, it can run again. */
export async function upgrade(settings: Settings, log: (line: string) => void): Promise<void> {
  const folder = channelsFolder(settings)
  if (existsSync(folder)) return
  await moveAttachments(settings, log)

  const draft = `${folder}.new`
  await mkdir(draft, {recursive: true, mode: 0o700})
  const memory = await sharedMemory(settings)
  if (memory && (await namesIn(memory)).length > 0) {
    for (const user of settings.users)
      await cp(memory, join(draft, user, 'memory'), {recursive: true, preserveTimestamps: true, dereference: true})
    log(`Copied the memory in ${memory} to ${folder}, for each user’s direct messages.`)
  }
  await rename(draft, folder)
}

/** Uploads were saved as `attachments/ID-NAME`, and later as `attachments/channels/CHANNEL_ID/ID-NAME`. */
async function moveAttachments(settings: Settings, log: (line: string) => void): Promise<void> {
  const old = join(settings.workspace, 'attachments')
  const channels = (await namesIn(join(old, 'channels'))).filter((name) => /^\d+$/.test(name))
  // A project may have its own folder of this name, with dates in its files' names.
  const isUpload = (name: string) => /^(?!\d{4}-)\d+-/.test(name)
  if (channels.length === 0 && !(await namesIn(old)).some(isUpload)) return

  for (const id of channels) await moveAll(join(old, 'channels', id), uploadsOf(settings, id))
  if (channels.length > 0 && (await namesIn(join(old, 'channels'))).length === 0)
    await rm(join(old, 'channels'), {recursive: true})
  await moveAll(old, uploadsOf(settings, direct))
  log(`Moved ${old} to ${uploadsOf(settings, '')}. Files of no known channel are in "${direct}", for direct messages.`)
}

/** The two may be on different disks, so each file is copied, under a name that is free, before it is removed. */
async function moveAll(from: string, to: string): Promise<void> {
  await mkdir(to, {recursive: true, mode: 0o700})
  for (const entry of await readdir(from)) {
    const {name, ext} = parse(entry)
    let free = entry
    for (let number = 2; existsSync(join(to, free)); number++) free = `${name}-${number}${ext}`
    await cp(join(from, entry), join(to, free), whole)
    await rm(join(from, entry), {recursive: true})
  }
  await rm(from, {recursive: true})
}

async function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch((error) => (['ENOENT', 'ENOTDIR'].includes(error.code) ? [] : Promise.reject(error)))
}
