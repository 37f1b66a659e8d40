import {createRequire} from 'node:module'
import type * as Discord from 'discord.js'

// discord.js is an optional peer. A static import of a missing one fails before any code can say what to do.
function load(): typeof Discord {
  const require = createRequire(import.meta.url)
  try {
    require.resolve('discord.js')
  } catch {
    throw new Error('discord-deliver needs discord.js: run "npm install discord.js@14".')
  }
  return require('discord.js')
}

const discord = load()

export const Code: typeof Discord.RESTJSONErrorCodes = discord.RESTJSONErrorCodes
export const MessageFlags: typeof Discord.MessageFlags = discord.MessageFlags
export const MessageFlagsBitField: typeof Discord.MessageFlagsBitField = discord.MessageFlagsBitField
export const Routes: typeof Discord.Routes = discord.Routes
export const SnowflakeUtil: typeof Discord.SnowflakeUtil = discord.SnowflakeUtil
