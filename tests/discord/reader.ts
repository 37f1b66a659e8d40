// Reads messages back as Discord would, with a parser that the product does not use.
import * as discord from '@odiffey/discord-markdown'

const parse = discord.markdownEngine.parserFor(discord.rulesEmbed)
const STYLES = {
  strong: 'strong',
  em: 'emphasis',
  u: 'underline',
  strike: 'delete',
  spoiler: 'spoiler',
  inlineCode: 'code'
}
const BLOCKS = {heading: 'heading', footnote: 'subtext', blockQuote: 'quote'}

/** Markdown as `{text, styles}` runs, with the links, code blocks and tags in it. */
export function readMarkdown(source) {
  const result = {text: '', runs: [], links: [], code: [], tags: []}
  const write = (value, styles) => {
    const text = value.replaceAll('\u200b', '')
    result.text += text
    if (text) result.runs.push({text, styles})
  }
  const endLine = () => {
    if (result.text && !result.text.endsWith('\n')) write('\n', [])
  }

  function walk(node, styles, depth) {
    if (Array.isArray(node)) {
      for (const child of node) walk(child, styles, depth)
      return
    }
    const style = STYLES[node.type] ?? BLOCKS[node.type] ?? (node.target && 'link')
    const inner = style ? [...styles, style] : styles
    const start = result.text.length
    if (node.type === 'codeBlock') {
      result.code.push({lang: node.lang, value: node.content.replaceAll('\u200b', '')})
      write(node.content, [...styles, 'block'])
    } else if (node.type === 'br') write('\n', styles)
    else if (node.type === 'list') {
      node.items.forEach((item, index) => {
        endLine()
        write('  '.repeat(depth) + (node.ordered ? `${node.start + index}. ` : '• '), ['marker'])
        walk(item, styles, depth + 1)
      })
      endLine()
    } else if (node.type === 'discordEveryone' || node.type === 'discordHere')
      write(`@${node.type.slice(7).toLowerCase()}`, styles)
    else if (typeof node.content === 'string') write(node.content, inner)
    else if (node.content) walk(node.content, inner, depth)
    else {
      result.tags.push(node)
      write('\ufffc', styles)
    }
    if (node.target) result.links.push({url: node.target, label: result.text.slice(start)})
    if (BLOCKS[node.type]) endLine()
  }

  walk(parse(source, {inline: true}), [], 0)
  return result
}

/** All that a reader gets from some messages: `{text, runs, links, code, tags, files}`. */
export function readMessages(messages) {
  const parts = messages.flatMap(({content, embeds = []}) => [
    content && readMarkdown(content),
    ...embeds.flatMap(({author, title, description, fields = [], footer}) => [
      author && {text: author.name},
      ...[title, description, ...fields.flatMap(({name, value}) => [name, value])].map(
        (part) => part && readMarkdown(part)
      ),
      footer && {text: footer.text}
    ])
  ])
  const read = parts.filter(Boolean)
  const all = (key) => read.flatMap((part) => part[key] ?? [])
  return {
    text: read.map(({text}) => text.trimEnd()).join('\n'),
    runs: all('runs'),
    links: all('links'),
    code: all('code'),
    tags: all('tags'),
    files: messages.flatMap(({files = []}) => files.map(({name, attachment}) => ({name, text: attachment.toString()})))
  }
}

/** The text that has a style, such as `strong` or `code`, one entry per stretch. */
export function styled({runs}, style) {
  const stretches = []
  runs.forEach(({text, styles}, index) => {
    if (!styles.includes(style)) return
    if (runs[index - 1]?.styles.includes(style)) stretches[stretches.length - 1] += text
    else stretches.push(text)
  })
  return stretches
}

/** Which of Discord's documented limits a message breaks. */
export function brokenLimits({content = '', embeds = [], files = []}, maxContent = 2000) {
  const lengths = (...texts) => texts.join('').length
  const total = embeds.flatMap(({title, description, author, footer, fields = []}) => [
    title,
    description,
    author?.name,
    footer?.text,
    ...fields.flatMap(({name, value}) => [name, value])
  ])
  const checks = {
    empty: content.trim() === '' && embeds.length + files.length === 0,
    content: content.length > maxContent,
    embeds: embeds.length > 10,
    'embed total': lengths(...total) > 6000,
    title: embeds.some(({title, author}) => lengths(title) > 256 || lengths(author?.name) > 256),
    description: embeds.some(({description, footer}) => lengths(description) > 4096 || lengths(footer?.text) > 2048),
    fields: embeds.some(
      ({fields = []}) => fields.length > 25 || fields.some(({name, value}) => name.length > 256 || value.length > 1024)
    ),
    files: files.length > 10 || files.some(({attachment}) => attachment.length > 10 * 2 ** 20),
    upload: files.reduce((sum, {attachment}) => sum + attachment.length, 0) > 25 * 2 ** 20,
    surrogate: ![content, ...total].every((text) => text?.isWellFormed() ?? true)
  }
  return Object.keys(checks).filter((name) => checks[name])
}
