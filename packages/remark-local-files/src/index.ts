import {createMask} from 'mask-secrets'
import type {Root, RootContent} from 'mdast'
import {
  inlineCode,
  plainText,
  registerFallbacks,
  resolveReferences,
  type Subtext,
  sayFor,
  subtext,
  targetOf
} from 'mdast-chat'
import {wishesOf} from 'mdast-chat/internal'
import type {Processor} from 'unified'
import type {VFile} from 'vfile'
import {MAX_BYTES, MAX_FILES, Outbox} from './outbox.js'
import {findNamed, type Outcome, place} from './place.js'
import {check, folderAt, type Refusal} from './read.js'
import {lastToolImage} from './tool-image.js'

export interface Options {
  /** The folder that files are sent from. A relative path in a reply starts here. */
  root: string
  /** More folders to send from, under the same rules (default: none). */
  alsoFrom?: readonly string[]
  /** Whether a file may be sent, by its path below `root`, with `/` between names (default: any may). */
  allow?: (path: string) => boolean
}

const MAX_FILE_BYTES = 10 * 2 ** 20

/** Attach the local files that a reply names: images, `MEDIA:` lines, and links to documents and media. */
export default function remarkLocalFiles(this: Processor, options: Options) {
  const folder = folderAt(options?.root, options?.allow, options?.alsoFrom)
  registerFallbacks(this)

  return async (tree: Root, file: VFile): Promise<undefined> => {
    const {files, maxFileBytes = MAX_FILE_BYTES} = targetOf(this)
    const outbox = new Outbox(folder, maxFileBytes, createMask(file.data.secrets))
    const refusals = new Map<string, Subtext>()

    function refuse(written: string, why: Refusal | 'notAttached'): Subtext {
      const known = refusals.get(written)
      if (known) return known
      const size = Math.round((why === 'fileTooMany' ? MAX_BYTES : maxFileBytes) / 2 ** 20)
      const line = subtext(...sayFor(file).parts(why, {file: inlineCode(written), size, files: MAX_FILES}))
      refusals.set(written, line)
      file.message(files ? plainText(line) : `${written} was not sent: the chat takes no files`, {ruleId: why})
      return line
    }

    tree.children = resolveReferences(tree).children
    const outcomes = new Map<RootContent, Outcome>()
    for (const [node, named] of findNamed(tree)) {
      const result = files ? await outbox.add(named) : 'notAttached'
      outcomes.set(
        node,
        typeof result === 'string' ? {...named, refusal: refuse(named.written, result)} : {...named, file: result}
      )
    }
    if (outcomes.size > 0) place(tree, outcomes)
    else if (files && file.data.turn && wishesOf(file).picture) {
      const {image, path} = lastToolImage(file.data.turn) ?? {}
      const found = path && (await check(folder, path))
      const isBarred = found === 'fileOutside' || found === 'fileHidden' || found === 'fileLinked'
      if (image) tree.children.push(isBarred ? refuse(image.name, found) : image)
    }
  }
}
