import {readWishes} from 'mdast-chat/internal'
import {expect, test} from 'vitest'

const cases = (name, value, prompts) => prompts.map((prompt) => [prompt, name, value])

test.each([
  ...cases('raw', '--debug', ['--debug how tall is it?']),
  ...cases('raw', '--raw', ['--raw', 'how tall is it? --RAW\r\n', '\ufeff --raw\nhello']),
  ...cases('raw', undefined, [
    'run the tests with --debug and tell me',
    'what does `--raw`',
    'what is --debug?',
    '--debug-port is taken, why',
    '--debug=true did nothing',
    'ejecuta jq --raw y dime',
    'try this:\nnpm test --debug\nand report',
    'run it with --no--debug'
  ]),
  ...cases('whole', true, [
    'show me the full code for it',
    'I need the entire stack trace',
    'Full list please',
    'what is the full list of stops?',
    'give me the whole week',
    'print the full package.json',
    'print it in full',
    'No summary, the whole file.',
    "don't cut it, send the full output",
    'can I have the full table?',
    'list the bays, and I want the whole table not a part'
  ]),
  ...cases('whole', false, [
    'Is the car park full?',
    'list the bays that are full',
    'show me full moon dates',
    'show me the full moon dates',
    'show me the whole milk prices',
    'list the invoices paid in full',
    'show who has to pay in full',
    'I want a full refund',
    'the whole file is corrupt, why?',
    'delete the entire table',
    'did you read the whole file?',
    "don't show the whole file",
    'no need for the full trace',
    'I need a full table service venue',
    'what is the full name of it?',
    'list full-time jobs',
    'who was in Full House?',
    'is the disk full? list the files',
    'I have the full list, which is cheapest?',
    'är parkeringen full?'
  ]),
  ...cases('layout', 'table', ['put it in a table please', 'as a table sorted by price', 'in a table with prices']),
  ...cases('layout', undefined, [
    'what bulb goes in a table lamp?',
    'can I use await in a list comprehension?',
    'I want a table for two at eight',
    'what is in a table-top game?'
  ]),
  ...cases('json', 'words', ['in plain English, no JSON', 'tell me in words']),
  ...cases('json', 'code', ['why does it say not JSON?', 'is the config in English only?']),
  ...cases('json', 'raw', ['explain it in words, then give me the JSON']),
  ...cases('hitCount', undefined, ['find reviews of the first 2 seasons', 'find the best 4 person tent']),
  ...cases('hitCount', 3, ['top 3 tents', 'find me three links'])
])('%j has the wish %s: %j', (prompt, name, value) => expect(readWishes(prompt)[name]).toBe(value))

test('"full" in the subject of a question picks no view of memory', () => {
  expect(readWishes('search memory for the disk full bug').memory).toMatchObject({views: [], detail: 'minimal'})
  expect(readWishes('show the full record').memory).toMatchObject({views: ['full'], detail: 'detailed'})
})
