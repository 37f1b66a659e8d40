import {writeFile} from 'node:fs/promises'
import {getSystemErrorMap} from 'node:util'

/** Write a page to a file, or for `-` to standard output. */
export async function writePage(path: string, html: string): Promise<void> {
  try {
    if (path === '-') process.stdout.write(html)
    else await writeFile(path, html)
  } catch (error) {
    const {errno = 0, message} = error as NodeJS.ErrnoException
    throw new Error(`Cannot write ${path}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`)
  }
}
