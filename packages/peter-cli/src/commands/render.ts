import {type Options, render, toApi} from 'remark-preset-peter'
import {parseArguments, RENDER_FLAGS, RENDER_HELP, toDate, toRenderOptions, UsageError} from '../arguments.js'
import {readInput, readLines} from '../input.js'
import {describeMessages, explain} from '../readable.js'

const HELP = `Usage: peter render [FILE] [options]

Turns Claude Code's output into chat messages. Reads standard input without a FILE.

${RENDER_HELP}
  --json             print {type, messages}, with each message as a request body
  --explain          also print the reply's type and what was removed
  --jsonl            read a request per line, {id, input, ...options}, and print a result per line`

const FLAGS = {...RENDER_FLAGS, json: {type: 'boolean'}, jsonl: {type: 'boolean'}, explain: {type: 'boolean'}} as const

export async function run(args: string[]): Promise<number> {
  const parsed = parseArguments(args, FLAGS, HELP)
  if (!parsed) return 0
  const {values, positionals} = parsed
  if (positionals.length > 1) throw new UsageError(`render takes one file, not ${positionals.length}.`)
  const explains = values.explain === true
  if (values.jsonl) return serve(positionals[0], () => toRenderOptions(values), explains)

  const options = toRenderOptions(values)
  const input = await readInput(positionals[0])
  if (values.json) console.log(JSON.stringify(await toJson(input, options, explains), undefined, 2))
  else {
    const result = await render(input, options)
    if (result.messages.length > 0) console.log(describeMessages(result.messages))
    else console.error('peter: nothing to send.')
    if (explains) console.log(`\n${explain(result)}`)
    else for (const warning of result.warnings) console.error(`peter: ${warning}`)
  }
  return 0
}

async function toJson(input: string, options: Options, explains: boolean): Promise<object> {
  const {type, messages, removed, warnings} = await render(input, options)
  return {
    type,
    messages: messages.map(toApi),
    ...(explains && {removed}),
    ...((explains || warnings.length > 0) && {warnings})
  }
}

/** Answer each request as it arrives. A bad one gets an error line, and the rest go on. */
async function serve(path: string | undefined, defaults: () => Options, explains: boolean): Promise<number> {
  defaults()
  let number = 0
  let failed = 0
  for await (const read of readLines(path)) {
    number++
    let id: unknown
    try {
      const line = read()
      if (!line.trim()) continue
      const {id: given, input, now, ...options} = parseRequest(line)
      id = given
      if (typeof input !== 'string') throw new Error('A request needs "input", a string.')
      const result = await toJson(
        input,
        {...defaults(), ...options, ...(now ? {now: toDate(String(now))} : {})},
        explains
      )
      console.log(JSON.stringify({id, ...result}))
    } catch (error) {
      failed++
      console.log(JSON.stringify({id, error: `Line ${number}: ${(error as Error).message}`}))
    }
  }
  if (failed > 0) throw new Error(`${failed} of the requests failed: see "error" in their results.`)
  return 0
}

function parseRequest(line: string): Record<string, unknown> {
  if (line.trimStart().startsWith('{')) return JSON.parse(line)
  throw new Error('A request must be a JSON object, such as {"input": "Hello"}.')
}
