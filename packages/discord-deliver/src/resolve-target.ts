import type {Destination, Target} from './destination.js'
import type {RetryOptions} from './failure.js'
import {toChannel} from './to-channel.js'
import {toInteraction} from './to-interaction.js'
import {toWebhook} from './to-webhook.js'

export function resolveTarget(target: Target, options: RetryOptions & {threadId?: string}): Destination {
  if (typeof target === 'object' && target !== null) {
    if ('deferReply' in target) return toInteraction(target, options)
    if ('editMessage' in target) return toWebhook(target, options.threadId)
    if ('reply' in target && target.channel?.isSendable()) return toChannel(target.channel, target.id)
    if ('send' in target && 'messages' in target) return toChannel(target)
  }
  throw new TypeError(
    'Cannot send there: the target must be a discord.js text channel, message, interaction or webhook'
  )
}
