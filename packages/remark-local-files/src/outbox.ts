import {isUtf8} from 'node:buffer'
import {basename} from 'node:path'
import type {Mask} from 'mask-secrets'
import {type Attachment, attachment} from 'mdast-chat'
import {mediaTypeOf} from './media-types.js'
import type {Named} from './named.js'
import {check, type Folder, type Refusal, read} from './read.js'

export const MAX_FILES = 10
/** They are all in memory at once, and as JSON they must fit one string. */
export const MAX_BYTES = 100 * 2 ** 20

/** Files in which a value is known for a secret by its name. */
const SETTINGS = /\.(?:env|ini|conf|cfg|toml|ya?ml|properties|tfvars|sh|log|har)$/i

/** The files of one reply. Each is read once, and only if there is room for it. */
export class Outbox {
  private readonly byPath = new Map<string, Attachment>()
  private bytes = 0

  constructor(
    private readonly folder: Folder,
    private readonly maxFileBytes: number,
    private readonly mask: Mask
  ) {}

  async add({path, alt}: Named): Promise<Attachment | Refusal> {
    const checked = path === undefined ? 'fileOutside' : await check(this.folder, path)
    if (typeof checked === 'string') return checked
    const known = this.byPath.get(checked.real)
    if (known) return known
    const size = Number(checked.stats.size)
    if (size > this.maxFileBytes) return 'fileTooLarge'
    if (this.byPath.size >= MAX_FILES || this.bytes + size > MAX_BYTES) return 'fileTooMany'
    const bytes = await read(checked)
    if (typeof bytes === 'string') return bytes
    if (holdsCredential(checked.real, bytes, this.mask)) return 'fileSecret'

    const file = toAttachment(this.freeName(basename(path as string)), bytes, alt)
    this.byPath.set(checked.real, file)
    this.bytes += size
    return file
  }

  /** `before/chart.png` and `after/chart.png` must be told apart. */
  private freeName(name: string): string {
    const taken = Array.from(this.byPath.values(), (file) => file.name)
    let free = name
    for (let number = 2; taken.includes(free); number++) free = name.replace(/(\.[^.]*)?$/, `-${number}$1`)
    return free
  }
}

/** A masked copy would pass for the file, so it is refused instead. Any bytes are searched: a database holds text too. */
function holdsCredential(path: string, bytes: Buffer, mask: Mask): boolean {
  const text = String(bytes).replaceAll('\0', '')
  return (SETTINGS.test(path) ? mask.machinery(text) : mask.prose(text)) !== text
}

function toAttachment(name: string, bytes: Buffer, alt: string | undefined): Attachment {
  const mediaType = mediaTypeOf(name)
  const mayBeText = mediaType === undefined || mediaType.startsWith('text/')
  // The owner's own spreadsheet keeps its name, formulas and all.
  if (mayBeText && isUtf8(bytes) && !bytes.includes(0)) return {type: 'attachment', name, value: String(bytes)}
  return attachment(name, bytes, {mediaType, alt: alt ?? (mediaType?.startsWith('image/') ? name : undefined)})
}
