import type {WebClient} from '@slack/web-api'
import type {ChatFile} from 'mdast-chat'
import {diagnose, NothingPosted} from './failure.js'
import type {Target} from './message.js'
import {once, postBytes} from './once.js'

const maxAltText = 1000

/** The files of one message. Only the last of Slack's three steps shows them, so a retry goes on where it stopped. */
export class Upload {
  /** Every id that may have been shared. */
  readonly shared = new Set<string>()
  private readonly stored = new Map<ChatFile, string>()

  /** Resolves to the id of the first file, since Slack does not say which message holds it. */
  async send({client, channel, threadTs}: Target, files: ChatFile[], signal?: AbortSignal): Promise<string> {
    const ids: string[] = []
    for (const file of files) {
      const id = this.stored.get(file) ?? (await store(client, file, signal))
      this.stored.set(file, id)
      ids.push(id)
    }
    try {
      for (const id of ids) this.shared.add(id)
      const args = {files: ids.map((id) => ({id})), channel_id: channel, thread_ts: threadTs}
      await once(client, signal).apiCall('files.completeUploadExternal', args)
      return ids[0] as string
    } catch (error) {
      // An upload can be completed only once.
      if (diagnose(error).kind !== 'later') this.stored.clear()
      throw error
    }
  }
}

async function store(
  client: WebClient,
  {name, attachment, description}: ChatFile,
  signal?: AbortSignal
): Promise<string> {
  try {
    const args = {filename: name, length: attachment.length, alt_txt: description?.slice(0, maxAltText).toWellFormed()}
    const {upload_url = '', file_id = ''} = await once(client, signal).files.getUploadURLExternal(args)
    await postBytes(client, upload_url, attachment, signal)
    return file_id
  } catch (error) {
    throw new NothingPosted(error)
  }
}
