import type {Element} from 'hast'
import {h} from 'hastscript'
import type {Message} from 'remark-preset-peter'
import {drawEmbed} from './embed.js'
import {drawFile} from './file.js'
import {drawMarkdown} from './markdown.js'
import type {Clock} from './time.js'

/** The question and the messages that answer it. As in Discord, only the first of a run has its author. */
export function drawChannel(messages: Message[], prompt: string | undefined, clock: Clock): Element {
  return h(
    'discord-messages',
    prompt && h('discord-message', author('You', '#747f8d'), h('.markdown', prompt)),
    messages.map(({content, embeds = [], files = []}, index) =>
      h(
        'discord-message',
        {
          ...author('Peter', '#5865f2'),
          bot: '',
          'message-body-only': index > 0 ? '' : undefined,
          dataNumber: index + 1
        },
        content && drawMarkdown(content, 'content', clock),
        files.map(drawFile),
        embeds.map((embed) => drawEmbed(embed, clock))
      )
    ),
    messages.length === 0 ? h('p.nothing', 'No message is sent.') : undefined
  )
}

/** Without an avatar, the component fetches one from Discord. */
function author(name: string, colour: string): Record<string, string> {
  const letter = `<text x="20" y="27" text-anchor="middle" font-family="sans-serif" font-size="20" fill="#fff">${name[0]}</text>`
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><path d="M0 0h40v40H0z" fill="${colour}"/>${letter}</svg>`
  return {author: name, avatar: `data:image/svg+xml,${encodeURIComponent(svg)}`, timestamp: ''}
}
