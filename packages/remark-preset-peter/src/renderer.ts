import type {Input, Options as ReadOptions, Turn} from 'claude-code-output'
import {isTurn, maskTurn, readInput, turnFor} from 'claude-code-output/internal'
import {createMask} from 'mask-secrets'
import type {Root} from 'mdast'
import type {Pluggable, Plugin} from 'unified'
import {type CommonOptions, checkOptions} from './options.js'
import {type Result, run, type Subject} from './pipeline.js'

export type Renderer<Message, Own = unknown> = (
  input: Input | Turn | Root,
  options?: CommonOptions & Own
) => Promise<Result<Message>>

/** Where a renderer takes its compiler's options. */
export interface CompilerOptions {
  /** The renderer's option that holds them, such as `slack`. */
  key: string
  /** Their names, as keys. Any other is refused. */
  names: object
  /** Those that may also stand beside the renderer's own, each with the names inside it. */
  lifted?: Record<string, object>
}

/**
 * A function like `render`, for any compiler: it takes every input and option, and a plugin's fault costs only the
 * formatting. A compiler that gives a string gives one message, `{text}`.
 */
export function createRenderer<Message = unknown, Own = unknown>(
  compiler: Pluggable,
  own?: CompilerOptions
): Renderer<Message, Own> {
  if (typeof compiler !== 'function' && (typeof compiler !== 'object' || compiler === null))
    throw new TypeError('createRenderer needs a unified plugin that sets `this.compiler`, such as remark-slack.')
  const names = own ? {...own.lifted, [own.key]: own.names} : {}

  function configured(options: Record<string, unknown>): Pluggable {
    if (!own) return compiler
    const [plugin, settings] = [compiler].flat() as [Plugin<[object]>, object?]
    const lifted = Object.keys(own.lifted ?? {}).flatMap((name) => (name in options ? [[name, options[name]]] : []))
    return [plugin, {...settings, ...Object.fromEntries(lifted), ...(options[own.key] as object)}]
  }

  return async (input, given) => {
    const options = checkOptions<CommonOptions>(given ?? {}, names)
    const mask = createMask(options.secrets)
    try {
      const subject = typeof input === 'string' && !options.turn ? {text: input} : await toSubject(input, options)
      const result = await run<Message>(subject, options, configured({...options}))
      return {...result, warnings: result.warnings.map(mask.machinery)}
    } catch (error) {
      throw mask.error(error)
    }
  }
}

async function toSubject(input: Input | Turn | Root, options: CommonOptions): Promise<Subject> {
  if (Object(input).type === 'root') return {tree: input as Root}
  const {stripArtifacts = true, turn, from, columns, notes, prompt, locale, secrets} = options
  if (!stripArtifacts) {
    if (typeof input === 'string') return {text: input}
    throw new TypeError('With "stripArtifacts" off, the input must be a string or an mdast root.')
  }
  const reading: ReadOptions = {from, columns, notes, ...Object(stripArtifacts), prompt, locale, secrets}
  if (isTurn(input)) return {text: input.answer, turn: maskTurn(input, reading)}
  if (typeof input === 'string' && turn) return {text: input, turn: await turnFor(input, turn, reading)}
  return readInput(input as Input, reading)
}
