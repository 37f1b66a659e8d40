// A stand-in for Claude Code around a hooks module, and for its second reading of what the module returns.
import {Lexer} from 'marked'

/** `run` answers the user's command, and `below` is another plugin's display hook. */
export async function load(register, {options, columns = 42, start, env = {}, run, below, surfaces, info} = {}) {
  const hooks = {}
  const seen = {runs: [], logs: [], sleeps: [], timers: new Set(), status: 'busy'}
  const $ = {
    process: {
      async run(argv, init) {
        if (argv[0] === 'sh') return {exitCode: columns ? 0 : 1, stdout: columns ? `30 ${columns}\n` : ''}
        seen.runs.push([argv, init])
        return run(argv)
      }
    },
    env: {get: async (name) => env[name]},
    clock: {
      sleep: () => new Promise((wake) => seen.sleeps.push(wake)),
      every(_, tick) {
        seen.timers.add(tick)
        return {cancel: () => seen.timers.delete(tick)}
      }
    },
    session: {
      surfaces: async () => surfaces ?? ['terminal'],
      info: async () => ({state: {status: seen.status}, ...info})
    },
    ui: {log: (text) => seen.logs.push(text)}
  }
  register((name, hook) => Object.assign(hooks, {[name]: hook}), options)
  const fire = (name, event, next) => (hooks[name] ?? ((_, same) => next(same)))($, event, next)
  await fire('session.start', {isInteractive: true, surface: 'terminal', ...start}, async () => ({}))

  let count = 0
  /** Starts a message. The function that it returns sends a batch, and gives what is shown for it. */
  function message(more) {
    const id = {session_id: 's1', message_id: `m${count++}`, ...more}
    return async (index, delta, final = false) => {
      const event = Object.freeze({...id, index, delta, final})
      return (await fire('classic.MessageDisplay', event, async () => below?.(event) ?? {})).displayContent ?? delta
    }
  }
  return {
    hooks,
    seen,
    message,
    /** What is shown for each batch. They all start at once. */
    stream(batches) {
      const send = message()
      return Promise.all(batches.map((delta, index) => send(index, delta, index === batches.length - 1)))
    },
    compose: (event) =>
      fire('prompt.compose', {surfaces: ['terminal'], traits: [], ...event}, async () => ({sections: [{id: 'intro'}]}))
  }
}

/** The text that is left once markdown's syntax is read, by the parser that Claude Code uses. */
export function reread(markdown) {
  const write = (token) => {
    if (token.type === 'code') return `${token.text}\n`
    if (token.type === 'space') return token.raw
    if (token.type === 'br') return '\n'
    if (token.type === 'link' && token.text !== token.href) return `${token.tokens.map(write).join('')} (${token.href})`
    const inner = token.tokens?.map(write).join('') ?? token.text ?? `<${token.type}>`
    return token.type === 'paragraph' && token.raw.endsWith('\n') ? `${inner}\n` : inner
  }
  return Lexer.lex(markdown)
    .map(write)
    .join('')
    .replace(/\x1b\[[\d;]*m/g, '')
}
