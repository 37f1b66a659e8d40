import {readTurnSync} from 'claude-code-output'
import {expect, test} from 'vitest'

const rule = '─'.repeat(30)

test.each([
  // Screens
  '> Is the flat still free?\n\n● Yes, from 1 May.\n\n> Are pets allowed?\n\n● No, sorry.',
  '> ¿Sigue libre el piso?\n\n● Sí, desde mayo.',
  '● Yes, from 1 May.\n\n> Are pets allowed?\n\n● No, sorry.',
  '❯ Is it free?\n\n● Yes.\n\n❯ Pets?\n\n● No.',
  '❯ systemctl status nginx\n● nginx.service - A web server.',
  '❯ npm install\n\nThat installs it.',
  '● Let me check the oven first.\n\n● Then the bread goes in.',
  '● Read 3 files\n\n● Then sign them.',
  '> Who does what?\n\n● Update(Sam)\n\n● Plan(Jo)',
  `> Is it free?\n\n● Yes.\n\n${rule}`,
  '> Is it free?\n\n● Yes.\n\n* Waiting…',
  '✻ Baking…\n\nThe smell fills the house.',
  '✻ Baked for 20m\n\nThen let it cool.',
  `The two plans differ.\n\n${rule}\n> Plan A is cheaper.\n${rule}`,
  '∴ Therefore x = 4.\n\n● Check it by doubling.',
  '∷ means "as" in an analogy.\n\n● Hand is to glove.',
  `${rule}\n❯ 1. Espresso\n  2. Tea\n${rule}`,
  `Here is the kiosk.\n\n${rule}\n❯ Espresso\n  Tea\n${rule}`,
  '╭───────────╮\n│ Drinks    │\n│ ❯ 1. Tea  │\n│   2. Milk │\n╰───────────╯',
  // Rows at an edge
  '※ Tip: bring cash.\n\nThe market opens at nine.',
  'Session resumed at 14:00\n\nThe chair read the minutes.\n\nTotal votes: 9',
  'Session resumed.\n\nThe chair read the minutes.',
  'Continuing\n\nThe second half is uphill.',
  'The old files are listed.\n\nApprove this file for release? (y/n)',
  'It is ready.\n\nAllow the cleaner access on Friday? (y/n)',
  '├ Read chapter 3.1\n└ Write the essay\n\nThat is the plan.',
  '├ Read notes.md\n└ Lunch\n\nThat is the plan.',
  'mcp__gcal__list: lists your events\nmcp__gcal__add: adds one\n\nThose are the two.',
  'mcp__gcal__list\nmcp__gcal__add\n\nThose are the two tools.',
  '╭──────────────────────╮\n│ Session: Warm-up, 10 │\n╰──────────────────────╯\n\nBring a mat.',
  '**It asks:**\n\nAllow Bash to run ls? [Y/n]',
  '它会问：\n\nAllow Bash to run ls? [Y/n]',
  '⎿ marks a result.\n\nIt is a bracket.',
  // Figures
  'Each text is cheap.\n\nCost: $0.004',
  'So viele Token braucht der Aufsatz.\n\nInput: 900 tokens\nOutput: 40 tokens',
  'Esto es lo que gastaste ayer.\n\nInput: 900 tokens\nOutput: 40 tokens',
  'I added up the tokens.\n\nIt came to less than I feared.\n\nTotal tokens: 9,000\nCost: $0.03',
  'Yesterday\n\nTotal tokens: 9,000\nCost: $0.03',
  'The arcade is booked.\n\nTokens: 40\nCost: $10',
  'The footer looks like this.\n\nTotal tokens: 832 | Cost: $0.002',
  'This is what the agents spent in May.\n\nTotal tokens: 9,000 | Cost: $0.03',
  // Errors
  'API Error: 429 Too Many Requests, so slow down.',
  'API Error: 401 Unauthorized. Your Stripe key has expired.',
  'API Error: 503 Service Unavailable bedeutet, dass der Server ausgelastet ist.',
  'API Error: 404 Not Found は、ページがないという意味です。',
  'API Error: 500 Internal Server Error is their fault',
  'API Error: 403 (Forbidden) is what eBay sends when the scope is missing.',
  'API Error: Request failed because the shop is closed.',
  'Invalid API key. Please make a new one in the Stripe dashboard.',
  'Daily step limit reached · resets at midnight'
])('%j is an answer, and all of it is kept', (text) => {
  expect(readTurnSync(text)).toMatchObject({format: 'markdown', state: 'complete', answer: text, removed: []})
})
