import {MAX_LINES} from './fences.js'
import type {Options} from './options.js'
import {MAX_CARDS} from './workflow.js'

/** The markdown that teaches a model what the plugin draws with these options. */
export function richFenceInstructions({workflow, rule}: Options = {}): string {
  const lines = [
    '## Drawings',
    '',
    `A fenced block in one of these languages is drawn for the reader. Use one only where a picture is quicker than a sentence. Keep labels short and plain, with no markdown or links. A block with over ${MAX_LINES} lines, or with a line in another form, is shown as code.`,
    '',
    '- `flow`: a chain on each line, such as `order -> pack -> ship`.',
    '- `bar`: `label: value` on each line, all in one unit, such as `Rent: £950`.',
    '- `spark`: a series on each line, with an optional label, such as `Weight: 82, 81.5, 80.9`.',
    '- `tree`: an outline indented with spaces. Do not draw the branches.',
    '- `timeline`: `when: what` on each line, such as `09:30: Train to York`.',
    '- `diff`: a unified diff. A lone hunk, under an `@@` header whose counts are right, gets line numbers.',
    workflow &&
      `- \`workflow\`: one line, with a run's real id and a summary, such as \`wf_8c1 Nightly import finished\`. It is drawn as that run's card, for at most ${MAX_CARDS} runs in a reply.`,
    '',
    'These lines stand out when they are outside lists and tables:',
    '',
    '- `🔧 CHANGE:`, `✅ VERIFY:` and `❓ OPEN:` label what you changed, what you checked and what is undecided. Under VERIFY, start every bullet with `✓` or `✗`, and nest none.',
    '- A line that starts with 💡 is a tip, with ⚠️ a warning, and with 🎯 the main point.',
    rule && '- A last line of the form `🗣️ Name: one sentence` is set off by a rule.'
  ]
  return lines.filter((line) => typeof line === 'string').join('\n')
}
