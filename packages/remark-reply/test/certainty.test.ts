import {plainText} from 'mdast-chat'
import {remarkConversational, remarkErrorSummary} from 'remark-reply'
import {describe, expect, test} from 'vitest'
import {run, transform} from './run.js'

describe('sign-offs', () => {
  const body = 'The parcel left the depot this morning and should be with you by Friday.'
  const close = 'Let me know if you have any questions.'
  const plain = `${body} ${close}`

  test.each([
    [plain, 'what do I tell the buyer?'],
    [plain, 'Tell Tom that the parcel has left, in a way I can paste'],
    [plain, 'make this more polite: parcel left, there friday'],
    [plain, 'give me something to send to the buyer'],
    [plain, 'fix the grammar'],
    [plain, 'Traduce al inglés lo que te mandé ayer'],
    [plain, '買い手への返信を英語で書いて'],
    [plain, 'Auf Englisch bitte'],
    [plain, 'what did the last email from Tom say?'],
    [plain, `shorter: the parcel has gone. ${close}`],
    [`Dear Ms Lee,\n\n${plain}`],
    [`Tom,\n\n${plain}`],
    [`Hi team,\n\n* one parcel\n* two boxes\n\n${plain}`],
    [`hi tom,\n\n${plain}`],
    [`**Subject:** Your parcel\n\n${plain}`],
    [`Tom wrote:\n\n${plain}`],
    [`Here is a shorter version:\n\n${body}\n\n${close}`],
    [`Any of these will do for the end of it.\n\nHope this helps!\n\n${close}`],
    [`There are a few that people use all the time at work.\n\nThanks in advance.\nSpeak soon.\n${close}`],
    [`En inglés se dice así, tanto en cartas como en mensajes de trabajo.\n\n${close}`, 'and what about that one?'],
    [`Sure.\n\n${close}`],
    [`${body} Let me know more about the problems.`],
    [`${body} Let me know if you have the other parts.`],
    [`${body} Feel free to run the other steps.`],
    [`${body} Let me know if you need more parts.`],
    [`${body} Is there anything else you need to know about the parts?`],
    [`${body} Anything else would be helpful.`]
  ])('keeps %j after %j', (value, prompt = undefined) => {
    expect(run(remarkConversational, value, {prompt}).text).toBe(value)
  })

  test.each([undefined, 'where is my parcel?', 'parcel status', 'is it in a van'])(
    'drops a courtesy after %j',
    (prompt) => expect(run(remarkConversational, plain, {prompt}).text).toBe(body)
  )
})

describe('errors', () => {
  const frame = '\n    at run (/app/a.js:4:1)'
  const blocks = (value) => transform(remarkErrorSummary, value).nodes.map(plainText)

  test.each([
    ['AssertionError: expected ENOENT but got EACCES', 'Expected ENOENT but got EACCES'],
    ['Error: retry on ECONNRESET is not supported', 'Retry on ECONNRESET is not supported'],
    ["Error: Cannot find module './ENOENT'", "Cannot find module './ENOENT'"],
    ['ReferenceError: EPIPE is not defined', 'EPIPE is not defined'],
    ['KeyError: ENOENT', 'KeyError: ENOENT'],
    ['Error: se esperaba ENOENT', 'Se esperaba ENOENT'],
    ['Error: spawn git ENOENT', 'Spawn git ENOENT'],
    ['AssertionError: the user is saved', 'AssertionError: the user is saved'],
    ['AssertionError: no rows are lost', 'AssertionError: no rows are lost'],
    ['Error: assertion: the cart is empty', 'assertion: the cart is empty'],
    ['PermissionError: account deleted', 'PermissionError: account deleted'],
    ['NotImplementedError: refunds are sent by post', 'NotImplementedError: refunds are sent by post'],
    ['TimeoutError: pago enviado', 'TimeoutError: pago enviado'],
    ['ValueError: n must be positive', 'n must be positive'],
    ['Error: pnpm exited with 1', 'pnpm exited with 1'],
    ['Error: x and y overlap', 'x and y overlap'],
    ["Error: invalid value '5000ms'", "Invalid value '5000ms'"],
    ['Error: took 5001ms, over the limit of 5000ms', 'Took 5001ms, over the limit of 5000ms'],
    ['Error: bad flag --wait=5000ms', 'Bad flag --wait=5000ms'],
    ['notes.txt: Permission denied', 'notes.txt: Permission denied']
  ])('%j is headed %j', (line, headline) => expect(blocks(line + frame)[0]).toBe(`⚠️ ${headline}`))

  test("Python's last error leads, whatever it is called", () => {
    const trace = (error) => `Traceback (most recent call last):\n  File "a.py", line 1\n    go()\n${error}`
    const chained = `${trace('KeyError: 1')}\n\nDuring handling of the above exception:\n\n${trace('KeyboardInterrupt')}`
    expect(blocks(`\`\`\`\n${chained}\n\`\`\``)[0]).toBe('⚠️ KeyboardInterrupt')
  })

  test.each([
    'Eso ya está arreglado.',
    'これは昨日のエラーです。',
    'However, the rest of it ran.',
    'Delete the lock file and retry.',
    'The tests pass now.',
    'The cause was a typo, which I have fixed.',
    'The second frame is the one that matters.',
    'The deploy went through anyway.',
    'The backup itself completed successfully.',
    'No action is needed from you.',
    'Both come from the cache.'
  ])('%j stays under the trace', (words) => {
    const trace = `Error: the sync gave up${frame}`
    expect(blocks(`${trace}\n\n${words}`)).toEqual(['⚠️ The sync gave up', trace, words])
  })
})
