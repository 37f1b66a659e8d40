// Inputs of a given size, for the benchmark and for the tests of the limits.

/** `make(0)`, `make(1)`, … joined, up to about `size` characters. */
function fill(size, make, separator = '') {
  const parts = []
  for (let length = 0; length < size; length += parts.at(-1).length + separator.length) parts.push(make(parts.length))
  return parts.join(separator)
}

const sentence = (index) =>
  `Bed ${index} needs **two cans** of water, says [the guide](https://example.com/${index}) in \`beds.md\`.`
const record = (index) =>
  JSON.stringify({id: index, name: `crate_${index}`, tags: ['dry', 'cool'], url: `https://example.com/c/${index}`})
const event = (type, block) => JSON.stringify({type, message: {role: type, content: [block]}, parent_tool_use_id: null})

function streamOfNotes(size) {
  const note = event('assistant', {type: 'text', text: '- [ ] _a_\n'.repeat(20)})
  const call = (index) => event('assistant', {type: 'tool_use', id: `t${index}`, name: 'Read', input: {}})
  return `${fill(size, (index) => `${note}\n${call(index)}\n`)}${streamJson(0)}`
}

function streamJson(size) {
  const calls = fill(
    size,
    (index) =>
      `${event('assistant', {type: 'tool_use', id: `t${index}`, name: 'Read', input: {file_path: `beds/${index}.md`}})}\n` +
      `${event('user', {type: 'tool_result', tool_use_id: `t${index}`, content: fill(600, sentence, '\n')})}\n`
  )
  const answer = 'All the beds are watered.'
  const result = JSON.stringify({type: 'result', subtype: 'success', is_error: false, result: answer})
  return `{"type":"system","subtype":"init"}\n${calls}${event('assistant', {type: 'text', text: answer})}\n${result}\n`
}

const RULE = '─'.repeat(80)
export const onScreen = (body) =>
  `❯ What is there to do?\n\n● Here is the plan.\n\n${body}✻ Brewed for 3s\n\n${RULE}\n❯ \n${RULE}\n  ? for shortcuts\n`
const onTerminal = (body) => `\x1b[?2004h\x1b[1G${onScreen(body).split('\n').join('\r\n')}`
const repeated = (unit) => (size) => unit.repeat(size / unit.length)

function screen(size) {
  const body = fill(
    size,
    (index) =>
      `  Bed ${index} needs two cans of water before the sun is high, and a third in the\n  evening if it stays dry.\n\n  - weed it\n  - net it\n\n`
  )
  return onScreen(body)
}

export const ORDINARY = {
  prose: (size) =>
    fill(size, (index) => `${sentence(index)} It dries out fast in July, so look again at dusk.`, '\n\n'),
  table: (size) =>
    `| Plot | Crop | Kilos |\n|---|---|--:|\n${fill(size, (index) => `| P${index} | runner beans | ${index} |\n`)}`,
  list: (size) => fill(size, (index) => `- Crate ${index} holds *jars*\n  - six of them\n`),
  code: (size) => `\`\`\`js\n${fill(size, (index) => `tray[${index}] = sow('radish', {depth: ${index % 4}})\n`)}\`\`\``,
  JSON: (size) => `[${fill(size, record, ',')}]`,
  log: (size) =>
    fill(
      size,
      (index) => `2026-03-01T09:00:00Z [info] worker_${index % 8} GET /crates/${index}?full=1 ann@example.com 200\n`
    ),
  screen,
  'stream-json': streamJson
}

/** What makes remark slow or overflow its stack. */
export const AWKWARD = {
  'unfenced JSON': (size) => `Here: [${fill(size, record, ',')}] and that is all.`,
  log: ORDINARY.log,
  'one fence': ORDINARY.code,
  'one paragraph': (size) => fill(size, (index) => `bed ${index} is dry`, ' '),
  'one word': (size) => 'a'.repeat(size),
  '*a_': (size) => '*a_ '.repeat(size / 4),
  '*a_ in short paragraphs': (size) => fill(size, () => '*a_ '.repeat(24), '\n\n'),
  '"- " on one line': (size) => `${'- '.repeat(size / 2)}a`,
  '">" on one line': (size) => `${'>'.repeat(size)} a`,
  'lists 400 deep': (size) => fill(size, (index) => `${'  '.repeat(index % 400)}- a\n`),
  'tiny items': (size) => '- a\n'.repeat(size / 4),
  'tiny quotes': (size) => '> a\n\n'.repeat(size / 5),
  'tiny cells': (size) => `|a|b|\n|-|-|\n${'|1|2|\n'.repeat(size / 6)}`,
  'tiny lines': (size) => 'a\n'.repeat(size / 2),
  'quoted items': (size) => '> - b\n'.repeat(size / 6),
  'link ends': (size) => ']('.repeat(size / 2),
  brackets: (size) => '[a]('.repeat(size / 4),
  'open tags': (size) => '<b>a\n<div>\n'.repeat(size / 11),
  'open maths': (size) => '$$ \\( a\n'.repeat(size / 8)
}

/** What is slow for the number of its nodes, lines or wide characters. */
export const BULKY = {
  'tiny tasks': (size) => '- [ ] a\n'.repeat(size / 8),
  'quoted items in italics': (size) => '> - _b_\n'.repeat(size / 8),
  'tiny cells in italics': (size) => `|a|b|\n|-|-|\n${'|_1_|_2_|\n'.repeat(size / 10)}`,
  'plain and other paragraphs in turn': (size) => 'a\n\n_b_\n\n'.repeat(size / 8),
  'tiny headings': (size) => '# a\n'.repeat(size / 4),
  'tiny fences': (size) => '```\na\n```\n'.repeat(size / 10),
  'tiny tables': (size) => '|a|b|\n|-|-|\n|1|2|\n\n'.repeat(size / 19),
  'a fence of tiny lines': (size) => `\`\`\`\n${'a\n'.repeat(size / 2)}\`\`\``,
  'a fence of one line': (size) => `\`\`\`\n${'<a>&'.repeat(size / 4)}\n\`\`\``,
  'a paragraph of CJK': (size) => '畑に水をやる。'.repeat(size / 7),
  'a paragraph of emoji': (size) => '🌱'.repeat(size / 2),
  'a paragraph of Korean': repeated('한'),
  'joined emoji': repeated('👩‍🌾'),
  'combining marks': repeated('a\u0301\u0302'),
  'control characters': repeated('a\0'),
  prose: ORDINARY.prose,
  footnotes: repeated('a[^1]\n\n[^1]: b\n\n'),
  references: repeated('[a]\n\n[a]: b\n\n'),
  images: repeated('![a](https://example.com/a.png)\n\n'),
  'items of links': repeated('- [a](https://example.com/) d\n'),
  'items three deep': repeated('- - - a\n'),
  'struck paragraphs': repeated('~~a~~\n\n'),
  'underlined headings': repeated('a\n=\n'),
  shortcodes: repeated(':smile:\n'),
  '@names': repeated('@abc\n'),
  '<br>': repeated('<br>\n'),
  'Insight boxes': repeated(`★ Insight ${'─'.repeat(37)}\na\n${'─'.repeat(49)}\n\n`),
  'a diff': (size) => `\`\`\`diff\n${repeated('-a\n+b\n')(size)}\`\`\``,
  'a table of 150 columns': (size) =>
    `${'|a'.repeat(150)}|\n${'|-'.repeat(150)}|\n${repeated(`${'|1'.repeat(150)}|\n`)(size)}`,
  screen,
  'a screen of tiny paragraphs': (size) => onScreen(repeated('  a\n\n')(size)),
  'a screen of tool calls': (size) => onScreen(repeated('● Bash(ls)\n  ⎿  a\n\n● Next.\n\n')(size)),
  'raw bytes of tiny lines': (size) => onTerminal(repeated('  a\n')(size * 0.8)),
  'raw bytes of CJK': (size) => onTerminal(repeated(`  ${'畑'.repeat(30)}\n`)(size)),
  'raw line feeds': (size) => onTerminal('\n'.repeat(size / 2)),
  'raw erasing': (size) => repeated('\x1b[2J')(size) + onTerminal(''),
  'a stream of dense notes': streamOfNotes,
  'JSON lines': repeated('{"a":1}\n'),
  'nested JSON': (size) => `[${repeated('[[[1]]],')(size)}1]`,
  'JSON numbers': (size) => `[${fill(size, String, ',')}]`,
  'JSON records': ORDINARY.JSON,
  'JSON keys': (size) => `{${fill(size, (index) => `"bed_${index}":${index}`, ',')}}`
}

const oneCell = (cell) => `| Bed | Crop |\n|---|---|\n| 1 | ${cell} |`

/** For the prompt "as a table". A size counts code points. */
export const WIDE_CELLS = {
  emoji: (size) => oneCell('🌱'.repeat(size)),
  'emoji and selectors': (size) => oneCell('☀️'.repeat(size / 2)),
  CJK: (size) => oneCell('畑'.repeat(size))
}
