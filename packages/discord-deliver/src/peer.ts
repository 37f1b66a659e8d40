import {loadPeer} from 'chat-deliver'
import type * as Discord from 'discord.js'

const discord = loadPeer<typeof Discord>(
  import.meta.url,
  'discord.js',
  'discord-deliver needs discord.js: run "npm install discord.js@14".'
)

export const Code: typeof Discord.RESTJSONErrorCodes = discord.RESTJSONErrorCodes
export const MessageFlags: typeof Discord.MessageFlags = discord.MessageFlags
export const MessageFlagsBitField: typeof Discord.MessageFlagsBitField = discord.MessageFlagsBitField
export const Routes: typeof Discord.Routes = discord.Routes
export const SnowflakeUtil: typeof Discord.SnowflakeUtil = discord.SnowflakeUtil
