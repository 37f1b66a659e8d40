import type {Webhook, WebhookClient} from 'discord.js'
import {once} from './once.js'
import type {Route} from './route.js'

export function toWebhook(webhook: Webhook | WebhookClient, threadId?: string): Route {
  const {client} = webhook
  return {
    place: threadId ?? ('channelId' in webhook ? webhook.channelId : webhook.id),
    canRepeat: () => false,
    lacks: () => false,
    async send(message, {flags, signal}) {
      // Without this, Discord drops the components of a webhook that no app owns.
      const withComponents = Boolean(message.components?.length) || undefined
      const {id, embeds} = await once<typeof webhook, {id: string; embeds: unknown[]}>(client, webhook, signal, (it) =>
        it.send({...message, flags, threadId, withComponents})
      )
      return {
        id,
        hasEmbeds: embeds.length > 0,
        edit: (next, signal) =>
          once<typeof webhook, unknown>(client, webhook, signal, (it) => it.editMessage(id, {...next, threadId})),
        remove: (signal) => once(client, webhook, signal, (it) => it.deleteMessage(id, threadId))
      }
    },
    reroute: () => undefined
  }
}
