import type * as WebApi from '@slack/web-api'
import {loadPeer} from 'chat-deliver'

const webApi = loadPeer<typeof WebApi>(
  import.meta.url,
  '@slack/web-api',
  'slack-deliver needs @slack/web-api: run "npm install @slack/web-api@8".'
)

export const WebClient: typeof WebApi.WebClient = webApi.WebClient
