// What a channel's Claude is refused, whatever the owner's rules allow.
import {existsSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {dirname, join} from 'node:path'
import {channelsFolder, direct, type Folders, uploadsOf} from '../folders.js'
import {spellings} from '../paths.js'
import type {Settings} from '../settings.js'

/** Globs for the ids other than `id`. Grep and Glob would not heed an exception to a wider rule. */
function otherIds(id: string): string[] {
  return [...id, ''].map((digit, index) => `${id.slice(0, index)}[${'0123456789'.replace(digit, '')}]*`)
}

/** A rule takes `//` and then a gitignore pattern, in which `C:\` is `c/`. */
function toPattern(path: string): string {
  const posix = process.platform === 'win32' ? path.replace(/^(\w):/, '/$1').replaceAll('\\', '/') : path
  return `/${posix.replace(/[\\*?[\]]/g, '\\$&')}`
}

/** What Claude Code keeps of every conversation, the terminal's too. */
function records({claudeFolder, claudeEnv}: Settings): string[] {
  const temporary = new Set([claudeEnv.CLAUDE_CODE_TMPDIR || tmpdir(), '/tmp'])
  return [
    ...['projects', 'tasks', 'history.jsonl', 'paste-cache', 'file-history'].map((name) => join(claudeFolder, name)),
    ...[...temporary].map((folder) => join(folder, `claude-${process.getuid?.() ?? 0}`))
  ]
}

/** The files and folders that hold the bot's secrets, or what some conversation must not read. */
export function privatePlaces(settings: Settings): string[] {
  const {claudeFolder, envPath, statePath, stateFolder} = settings
  const own = [envPath, statePath, stateFolder, uploadsOf(settings, ''), dirname(channelsFolder(settings))]
  return [...own, ...records(settings), join(claudeFolder, 'plans')].filter(existsSync)
}

/** Rules that deny reading and writing. */
export function closedTo(settings: Settings, channelId: string, {id, isDirect}: Folders): string[] {
  const {envPath, statePath, stateFolder} = settings
  const places: [path: string, ...endings: string[]][] = [
    [envPath, ''],
    // An edit would run prompts that no one has approved. The other endings are for the files that go with it.
    [statePath, '', '.*'],
    // Other bots and shards keep theirs here.
    [stateFolder, '/state*.json*'],
    // Claude Code reads some of these without asking, whichever conversation wrote them. Only a rule for the whole
    // folder holds: with one for each file in it, `grep -r` and `cat *` are still run.
    ...records(settings).map((path): [string, string] => [path, path.endsWith('.jsonl') ? '' : '/**']),
    // These are outside the folders that it is given, so they matter only to a wide rule, such as a bare `Read`.
    [uploadsOf(settings, ''), ...[...otherIds(channelId), ...(isDirect ? [] : [direct])].map((name) => `/${name}/**`)],
    [dirname(channelsFolder(settings)), ...otherIds(id).map((name) => `/*/${name}/**`)]
  ]
  return places
    .flatMap(([path, ...endings]) => spellings(path).flatMap((each) => endings.map((end) => toPattern(each) + end)))
    .flatMap((pattern) => [`Read(${pattern})`, `Edit(${pattern})`])
}
