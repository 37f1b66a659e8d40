import {readFileSync} from 'node:fs'

/** A capture of the real Claude Code, run against a scripted API. `answer.md` is what the API sent. */
export const fixture = (path) => readFileSync(new URL(`fixtures/${path}`, import.meta.url), 'utf8')

export const answerOf = (path) => fixture(path.replace(/[^/]*$/, 'answer.md')).trimEnd()
