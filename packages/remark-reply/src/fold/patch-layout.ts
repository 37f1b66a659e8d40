import type {Say} from 'chat-sentences'
import type {BlockContent, Code, Paragraph} from 'mdast'
import {type Inline, inlineCode, list, paragraph, strong, subtext} from 'mdast-chat'
import type {PatchedFile, Span} from './patch.js'

/** A patch to lay out. `lines` are those of `code`, which may have been given line numbers. */
export interface Patch {
  files: PatchedFile[]
  code: Code
  lines: string[]
  say: Say
}

export interface Room {
  /** The characters that one message holds. */
  chars: number
  /** The lines of code to show of a patch that is cut. */
  lines: number
  /** `lines` holds even where more would fit. */
  isStrict: boolean
}

/** More names than this are only counted. */
const MOST_NAMED = 30
/** About what a name's counts and its block's fences take. */
const LABEL_CHARS = 40

/** Each file under its name, headers and all, for a chat that cannot hold the patch anywhere else. */
export function everyLine(patch: Patch): BlockContent[] {
  const {files, say} = patch
  return [...block(preamble(files), patch), ...files.flatMap((file) => [...title(file, say), ...block(file, patch)])]
}

/** Each file's hunks under its name as far as there is room, and then the names of the other files. */
export function firstHunks(patch: Patch, room: Room): BlockContent[] {
  const {files, say} = patch
  const end = cutAt(patch, room)
  const upToCut = (span: Span): Span => ({start: span.start, end: Math.min(span.end, end)})
  const reached = files.filter((file) => (file.hunks[0]?.start ?? file.start) < end)
  const blocks = reached.flatMap((file) => {
    if (!file.hunks[0]) return []
    const note = file.end > end ? [subtext(say('moreLines', {count: file.end - end}))] : []
    return [...title(file, say), ...block(upToCut({start: file.hunks[0].start, end: file.end}), patch), ...note]
  })
  // These have only a name and a state, so as a list they cannot be taken for the title of a block.
  const bare = reached.filter(({hunks}) => hunks.length === 0)
  const others = files.slice(reached.length).filter(({name}) => name)
  const lead = end > 0 && others.length > 0 ? [paragraph(say('filesLeftOut'))] : []
  return [...block(upToCut(preamble(files)), patch), ...blocks, ...names(bare, say), ...lead, ...names(others, say)]
}

/** The line before which to stop: the end of a hunk, unless not even the first one fits. */
function cutAt({files, lines}: Patch, room: Room): number {
  if (room.lines === 0) return 0
  const opening = preamble(files)
  const length = ({start, end}: Span): number => lines.slice(start, end).join('\n').length + 1
  let [count, chars] = [opening.end, length(opening)]
  const stops = files.flatMap((file) => {
    chars += LABEL_CHARS + (file.name?.length ?? 0) + (file.from?.length ?? 0)
    if (file.hunks.length === 0) return {end: file.end, count, chars}
    return file.hunks.map((hunk) => {
      count += hunk.end - hunk.start
      chars += length(hunk)
      return {end: hunk.end, count, chars}
    })
  })
  if (room.isStrict ? count <= room.lines : chars <= room.chars) return lines.length

  const fitting = stops.filter((stop) => room.isStrict || stop.chars <= room.chars)
  const stop = fitting.findLast(({count}) => count <= room.lines) ?? (room.isStrict ? undefined : fitting[0])
  if (stop) return stop.end
  const [first] = files
  if (opening.end >= room.lines || !first?.hunks[0]) return Math.min(opening.end, room.lines)
  return Math.min(first.hunks[0].start + room.lines - opening.end, first.hunks[0].end)
}

/** What stands above the first file, such as a commit's message. */
function preamble(files: PatchedFile[]): Span {
  return {start: 0, end: files[0]?.start ?? 0}
}

function block({start, end}: Span, {code, lines}: Patch): Code[] {
  const value = lines.slice(start, end).join('\n').trimEnd()
  return value ? [{type: 'code', lang: code.data?.drawn ? code.lang : 'diff', value, data: {drawn: true}}] : []
}

function title(file: PatchedFile, say: Say): Paragraph[] {
  if (!file.name) return []
  return [{...paragraph(strong(...path(file)), facts(file, say)), data: {introduces: true}}]
}

function names(files: PatchedFile[], say: Say): BlockContent[] {
  const items = files.slice(0, MOST_NAMED).map((file) => [paragraph(path(file), facts(file, say))])
  if (files.length > MOST_NAMED) items.push([paragraph(say('moreFiles', {count: files.length - MOST_NAMED}))])
  return items.length > 0 ? [list(items)] : []
}

function path({from, name = ''}: PatchedFile): Inline[] {
  return [...(from ? [inlineCode(from), ' → '] : []), inlineCode(name)]
}

function facts({states, modes, added, removed}: PatchedFile, say: Say): string {
  // The two counts stay on one line.
  const counts = [added && `+${added}`, removed && `−${removed}`].filter(Boolean).join('\u00a0')
  const notes = states.map((state) => say(state))
  if (modes.length > 0) notes.push(say('fileMode', {from: modes[0], to: modes[1]}))
  return (counts && ` ${counts}`) + (notes.length > 0 ? ` (${notes.join(say('comma'))})` : '')
}
