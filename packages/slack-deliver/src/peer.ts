import {createRequire} from 'node:module'
import type * as WebApi from '@slack/web-api'

// The client is an optional peer. A static import of a missing one fails before any code can say what to do.
function load(): typeof WebApi {
  const require = createRequire(import.meta.url)
  try {
    require.resolve('@slack/web-api')
  } catch {
    throw new Error('slack-deliver needs @slack/web-api: run "npm install @slack/web-api@8".')
  }
  return require('@slack/web-api')
}

export const WebClient: typeof WebApi.WebClient = load().WebClient
