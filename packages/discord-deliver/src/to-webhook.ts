import type {Webhook, WebhookClient} from 'discord.js'
import type {Destination} from './destination.js'

export function toWebhook(webhook: Webhook | WebhookClient, threadId?: string): Destination {
  return {
    place: threadId ?? ('channelId' in webhook ? webhook.channelId : webhook.id),
    canRepeat: () => false,
    lacks: () => false,
    async send(message, {flags}) {
      const {id, content, embeds} = await webhook.send({...message, flags, threadId})
      return {
        id,
        content,
        hasEmbeds: embeds.length > 0,
        edit: (next) => webhook.editMessage(id, {...next, threadId}),
        remove: () => webhook.deleteMessage(id, threadId)
      }
    },
    reroute: () => undefined
  }
}
