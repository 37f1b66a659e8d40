/** Lines of the patch, from `start` up to `end`. */
export interface Span {
  start: number
  end: number
}

/** One file's part of a unified diff. Hunks under no header make a file with no name. */
export interface PatchedFile extends Span {
  name?: string
  /** Its name before, if that differs. */
  from?: string
  states: ('fileNew' | 'fileDeleted' | 'fileCopied' | 'fileBinary')[]
  modes: string[]
  added: number
  removed: number
  hunks: Span[]
}

const HUNK = /^@@(?: -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@| |$)/
const HEADER =
  /^(?:index |(?:dis)?similarity index |(?:old|new|new file|deleted file) mode |(?:rename|copy) (?:from|to) |--- |\+\+\+ |Binary files |$)/

/** The files of a unified diff, or nothing if a line after the first header is not certainly part of one. */
export function readPatch(lines: string[]): PatchedFile[] | undefined {
  const files: PatchedFile[] = []
  /** The old and the new lines that the hunk's header still promises. */
  let due = [0, 0]
  let isEncoded = false

  for (const [at, line] of lines.entries()) {
    let file = files.at(-1)
    const header = HUNK.exec(line)
    // A hunk may end by changing `-- a` to `++ b`.
    const isPair = isNamePair(lines, at) && due.join() !== '1,1' && file?.hunks.length !== 0
    if (line.startsWith('diff -') || isPair || (header && !file)) {
      file = {start: at, end: at, states: [], modes: [], added: 0, removed: 0, hunks: []}
      files.push(file)
      isEncoded = false
    }
    if (!file) continue
    file.end = at + 1
    const hunk = file.hunks.at(-1)
    if (header) {
      file.hunks.push({start: at, end: at + 1})
      due = [Number(header[1] ?? 1), Number(header[2] ?? 1)]
    } else if (hunk) {
      // Editors strip the space from a blank line of context.
      const sign = line[0] ?? ' '
      if (!' +-\\'.includes(sign)) return
      hunk.end = at + 1
      if (sign === '+') file.added++
      if (sign === '-') file.removed++
      due = due.map((count, side) => count - Number(sign === ' ' || sign === '-+'[side]))
    } else if (line.trimEnd() === 'GIT binary patch') isEncoded = true
    else if (at > file.start && !isEncoded && !HEADER.test(line)) return
  }

  for (const file of files) readHeaders(file, lines.slice(file.start, file.hunks[0]?.start ?? file.end))
  const isUnderstood = files.every(({name, start, hunks}) => name || hunks[0]?.start === start)
  return files.length > 0 && isUnderstood ? files : undefined
}

function isNamePair(lines: string[], at: number): boolean {
  return ['--- ', '+++ ', '@@'].every((opening, distance) => lines[at + distance]?.startsWith(opening))
}

function readHeaders(file: PatchedFile, headers: string[]): undefined {
  const field = (...names: string[]): string | undefined => {
    const name = names.find((one) => headers.some((line) => line.startsWith(`${one} `)))
    // After a tab comes a date.
    return (
      name &&
      headers
        .find((line) => line.startsWith(`${name} `))
        ?.slice(name.length + 1)
        .split('\t')[0]
        ?.trimEnd()
    )
  }
  // Names may hold spaces, but where nothing else names the file, the two are the same length.
  const both = field('diff --git') ?? ''
  const sides = [field('---') ?? both.slice(0, both.length >> 1), field('+++') ?? both.slice((both.length >> 1) + 1)]
  const [before, after] = sides.map((side) => (side === '/dev/null' ? undefined : unquote(side)))
  const isPrefixed = (before ?? 'a/').startsWith('a/') && (after ?? 'b/').startsWith('b/')
  const path = (exact: string | undefined, side: string | undefined) =>
    exact ? unquote(exact) : side?.slice(isPrefixed ? 2 : 0)
  const from = path(field('rename from', 'copy from'), before)

  file.name = path(field('rename to', 'copy to'), after) ?? from
  if (from !== file.name) file.from = from
  if (before === undefined || field('new file')) file.states.push('fileNew')
  if (after === undefined || field('deleted file')) file.states.push('fileDeleted')
  if (field('copy to')) file.states.push('fileCopied')
  if (field('Binary files', 'GIT binary')) file.states.push('fileBinary')
  file.modes = [field('old mode'), field('new mode')].filter((mode) => mode !== undefined)
}

/** Git quotes a name that is not ASCII, and writes its bytes in octal. */
function unquote(name: string): string {
  if (!/^".*"$/.test(name)) return name
  return name.slice(1, -1).replace(/(?:\\[0-3][0-7]{2})+|\\(["\\])/g, (octal, literal?: string) => {
    const bytes = Uint8Array.from(octal.split('\\').slice(1), (digits) => Number.parseInt(digits, 8))
    return literal ?? new TextDecoder().decode(bytes)
  })
}
