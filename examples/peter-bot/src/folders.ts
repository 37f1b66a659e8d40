// Where a channel's private files are. In the workspace, any channel's `grep -r` would read them without asking.
import {createHash} from 'node:crypto'
import {existsSync} from 'node:fs'
import {dirname, join} from 'node:path'
import {ChannelType, type SendableChannels} from 'discord.js'
import type {Settings} from './settings.js'

export type Folders = ReturnType<typeof foldersOf>

/** In place of a channel's id, it names the uploads whose channel is not known. They are for direct messages. */
export const direct = 'direct'

export const uploadsOf = ({statePath}: Settings, channelId: string): string =>
  join(dirname(statePath), 'uploads', channelId)

/** It has a folder for each channel. Like conversations, these belong to one workspace. */
export function channelsFolder({statePath, workspace}: Settings): string {
  return join(dirname(statePath), 'channels', createHash('sha256').update(workspace).digest('hex').slice(0, 8))
}

/** The folders of uploads that a channel may read and send from. */
export function uploadFolders(settings: Settings, channel: SendableChannels): string[] {
  return [channel.id, ...(channel.isDMBased() ? [direct] : [])].map((id) => uploadsOf(settings, id)).filter(existsSync)
}

export function foldersOf(settings: Settings, channel: SendableChannels) {
  const isDirect = channel.type === ChannelType.DM
  // A person's id is known from the settings, but their channel's only from Discord.
  const id = (isDirect && channel.recipientId) || channel.id
  const own = join(channelsFolder(settings), id)
  return {
    id,
    isDirect,
    /** Claude Code makes its temporary folder here, for prompts' images and background tasks' output. */
    own,
    memory: join(own, 'memory'),
    results: join(own, 'results'),
    uploads: uploadsOf(settings, channel.id)
  }
}
