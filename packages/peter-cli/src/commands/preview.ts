import {mkdtemp, stat} from 'node:fs/promises'
import {tmpdir} from 'node:os'
import {join} from 'node:path'
import open from 'open'
import {type Reply, toHtml} from 'peter-preview'
import {type Options, render} from 'remark-preset-peter'
import {parseArguments, RENDER_FLAGS, RENDER_HELP, toRenderOptions, UsageError} from '../arguments.js'
import {readInput} from '../input.js'
import {writePage} from '../write-page.js'

const HELP = `Usage: peter preview [FILE...] [options]

Opens a page that shows the messages as Discord draws them. Reads standard input without a FILE.
Several files make a gallery.

${RENDER_HELP}
  --out FILE         write the page there (- for standard output), and do not open it`

export async function run(args: string[]): Promise<number> {
  const parsed = parseArguments(args, {...RENDER_FLAGS, out: {type: 'string'}}, HELP)
  if (!parsed) return 0
  const {out, ...flags} = parsed.values
  const paths = parsed.positionals.length > 0 ? [...new Set(parsed.positionals)] : ['-']
  const options = toRenderOptions(flags)
  if (out !== undefined) await checkTarget(out, paths)

  const replies: Reply[] = []
  for (const path of paths) {
    const reply = await readReply(path, options).catch((error: Error) => {
      if (paths.length > 1 && !error.message.includes(path)) error.message = `${path}: ${error.message}`
      throw error
    })
    replies.push(reply)
  }
  const html = toHtml(replies, {now: options.now, timeZone: options.timeZone})

  if (out !== undefined) await writePage(out, html)
  else {
    // A new folder that only this user can read: the page holds a conversation.
    const path = join(await mkdtemp(join(tmpdir(), 'peter-')), 'preview.html')
    await writePage(path, html)
    console.log(path)
    await open(path)
  }
  return 0
}

async function readReply(path: string, options: Options): Promise<Reply> {
  const input = await readInput(path)
  const name = path === '-' ? 'Standard input' : path
  return {name, input, prompt: options.prompt, result: await render(input, options)}
}

async function checkTarget(out: string, paths: string[]): Promise<void> {
  if (out === '') throw new UsageError('--out takes the name of a file.')
  const [target, ...inputs] = await Promise.all(
    [out, ...paths].map((path) => stat(path, {bigint: true}).catch(() => undefined))
  )
  if (target && inputs.some((input) => input?.ino === target.ino && input.dev === target.dev))
    throw new UsageError(`--out would overwrite the input ${out}: name another file.`)
}
