import {type BigIntStats, constants, realpathSync, statSync} from 'node:fs'
import {type FileHandle, lstat, open, readlink, realpath} from 'node:fs/promises'
import {isAbsolute, relative, resolve, sep} from 'node:path'

/** Why a file is not sent, as the key of its sentence. */
export type Refusal =
  `file${'Missing' | 'Outside' | 'Hidden' | 'Special' | 'Linked' | 'Empty' | 'TooLarge' | 'TooMany' | 'Changed' | 'Unreadable' | 'Secret'}`

/** The folder that files may come from: as the caller named it, and with its links resolved. */
export interface Folder {
  path: string
  real: string
  allow: (path: string) => boolean
  others: Folder[]
}

/** A file that may be sent, as it was when it was checked. */
export interface Checked {
  real: string
  stats: BigIntStats
}

// Opening a pipe would wait for a writer. Windows has only the first of these flags.
const FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK | constants.O_NOCTTY

export function folderAt(root: unknown, allow: Folder['allow'] = () => true, others: readonly string[] = []): Folder {
  if (typeof root !== 'string' || !root)
    throw new TypeError('remark-local-files needs the option `root`: the folder that files may be sent from.')
  if (!statSync(root, {throwIfNoEntry: false})?.isDirectory())
    throw new Error(`Cannot send files from ${root}: there is no such folder.`)
  if (typeof allow !== 'function') throw new TypeError('The option `allow` must be a function of a path.')
  if (!Array.isArray(others)) throw new TypeError('The option `alsoFrom` must be a list of folders.')
  return {
    path: resolve(root),
    real: realpathSync.native(root),
    allow,
    others: others.map((each) => folderAt(each, allow))
  }
}

/** Look at a file without opening it. */
export async function check(folder: Folder, path: string): Promise<Checked | Refusal> {
  const named = resolve(folder.path, path)
  const other = folder.others.find((each) => refusalOf(each, 'path', named) !== 'fileOutside')
  if (other) return check(other, named)
  // A path that leads elsewhere is never looked up, so a reply cannot learn what exists there.
  const refusal = refusalOf(folder, 'path', named) && refusalOf(folder, 'real', named)
  if (refusal) return refusalOf(folder, 'path', named) === 'fileHidden' ? 'fileHidden' : refusal
  try {
    const real = await realpath(named)
    const misplaced = refusalOf(folder, 'real', real)
    if (misplaced) return misplaced
    const stats = await lstat(real, {bigint: true})
    if (!stats.isFile()) return 'fileSpecial'
    // Its other name may be hidden or outside, and nothing tells where.
    if (stats.nlink > 1) return 'fileLinked'
    return stats.size > 0 ? {real, stats} : 'fileEmpty'
  } catch (error) {
    return /^(?:ENOENT|ENOTDIR)$/.test((error as NodeJS.ErrnoException).code ?? '') ? 'fileMissing' : 'fileUnreadable'
  }
}

function refusalOf(folder: Folder, root: 'path' | 'real', path: string): Refusal | undefined {
  const below = relative(folder[root], path)
  const names = below.split(sep)
  if (names[0] === '..' || isAbsolute(below)) return 'fileOutside'
  if (names.some((name) => name.startsWith('.'))) return 'fileHidden'
  return folder.allow(names.join('/')) ? undefined : 'fileOutside'
}

/** The bytes of the very file that was checked. Whoever wrote the reply may still be at work in the folder. */
export async function read({real, stats}: Checked): Promise<Buffer | Refusal> {
  let handle: FileHandle | undefined
  try {
    handle = await open(real, FLAGS)
    if (!isSame(await handle.stat({bigint: true}), stats) || !(await isAt(handle, real, stats))) return 'fileChanged'
    const bytes = Buffer.alloc(Number(stats.size))
    for (let at = 0; at < bytes.length; ) {
      const {bytesRead} = await handle.read(bytes, at, bytes.length - at, at)
      if (bytesRead === 0) return 'fileChanged'
      at += bytesRead
    }
    return isSame(await handle.stat({bigint: true}), stats) ? bytes : 'fileChanged'
  } catch (error) {
    return /^(?:ENOENT|ENOTDIR|ELOOP)$/.test((error as NodeJS.ErrnoException).code ?? '')
      ? 'fileChanged'
      : 'fileUnreadable'
  } finally {
    await handle?.close()
  }
}

function isSame(now: BigIntStats, before: BigIntStats): boolean {
  return (['dev', 'ino', 'mode', 'nlink', 'size', 'mtimeNs'] as const).every((key) => now[key] === before[key])
}

/**
 * Whether an open file is at `real`: a folder on the way may have become a link before the file was first looked at.
 * Linux tells where an open file is. Elsewhere the path can only be walked again.
 */
async function isAt({fd}: FileHandle, real: string, stats: BigIntStats): Promise<boolean> {
  const opened = process.platform === 'linux' && (await readlink(`/proc/self/fd/${fd}`).catch(() => undefined))
  if (opened) return opened === real
  return (await realpath(real)) === real && isSame(await lstat(real, {bigint: true}), stats)
}
