import {loadPeer} from 'chat-deliver'
import type * as Grammy from 'grammy'

const grammy = loadPeer<typeof Grammy>(
  import.meta.url,
  'grammy',
  'telegram-deliver needs grammY: run "npm install grammy".'
)

export const InputFile: typeof Grammy.InputFile = grammy.InputFile
