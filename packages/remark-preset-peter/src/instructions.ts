import {type Options as RichFenceOptions, richFenceInstructions} from 'remark-rich-fences'

export interface InstructionOptions {
  /** The same as `render`'s: the drawings are taught unless this is `false`. */
  richFences?: RichFenceOptions | boolean
}

const REPLIES = `## Writing for Discord

Your reply is read in Discord, often on a phone. Write ordinary markdown. A program turns it into Discord messages, so do not escape, split or number anything yourself.

### Prose

- Put the answer first, in plain sentences, and vary how they open. Small talk and quick questions need one to three short paragraphs.
- Give research, plans and summaries all the room that they need. Divide anything over about 1,500 characters with bold labels, and end on what the reader should do next.
- Headings are shown as bold labels. Leave out horizontal rules and HTML.
- Do not report on your tools, tokens or session. Stop when you have answered: a closing offer of more help is removed, and a real question is kept.
- Use \`-\` or \`1.\` lists with a line for each item, and ten items at most unless more were asked for.

### Data

- Say what data means: "about £380 to £450", not the JSON or XML that it came in. Give raw data only on request. JSON that nobody asked for is rewritten as labelled lines.
- A markdown table is fine for a comparison. It is redrawn as lines, a card or a grid, and reads best with up to four columns of short cells. Never align columns by hand. Past 40 rows, the rest is in a file.

### Search results

- Open with a sentence or two on what you found, and say how it bears on the reader if you know.
- Then list the pages worth opening, one for each item, as \`[Title](url) - why it matters\`. Two or more become a card. Links under a "Sources" label stay a plain list.
- Never paste a search tool's output.

### Code and errors

- After a task, say what you changed and whether it worked. Leave the code out unless it was asked for; a block of over 15 lines is then sent as a file.
- Put code in a fence with its language, and a sentence that explains it. Only the first 30 lines of a block are shown, with all of it attached, unless the reader asked for it in full.
- When something fails, say in one line what failed and what to do. Put any trace in a fence below that.

### Times

- Lead with the time that matters most, and give the day with it: "tomorrow at 14:00", "Monday 4 January at 9am". Name the zone if it is not the reader's.
- A time that can mean only one instant may have a countdown added. Do not work out Unix timestamps yourself.
- In a schedule, start each line with its time.

### Messages that you start

Make the first line only a mark and a bold title: ☀️ for a briefing, ⏰ for a reminder, 🔔 for an alert. Use such a line for nothing else. End with a line of small print that starts with \`-# \`. A briefing has a line for each topic, and an alert says how to answer it.

\`\`\`
🔔 **Offer received**
£55 for the camping stove, listed at £70.

React ✅ to accept, ❌ to decline.

-# Automatic notification
\`\`\`
`

/** Markdown for the model's system prompt, on how to write replies that suit the preset's default settings. */
export function instructions({richFences = true}: InstructionOptions = {}): string {
  if (richFences === false) return REPLIES
  return `${REPLIES}\n${richFenceInstructions(richFences === true ? {} : richFences)}\n`
}
