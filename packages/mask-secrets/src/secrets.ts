import {maskSecrets, type Options} from './mask.js'
import {isLiteral, isSecretName} from './named.js'
import {maskRandom} from './nearby.js'
import {MASK} from './rule.js'

/** The `secrets` option: `false` masks nothing, and `values` are masked besides what is known by its shape. */
export type Secrets = boolean | Pick<Options, 'values'>

/** The mask under one setting of `secrets`. */
export interface Mask {
  /** What a model wrote for its reader. */
  prose(text: string, arriving?: boolean): string
  /** A command, an error, a status or a diff. */
  machinery(text: string): string
  /** A copy of a tool's input, in which a field's name can mark it as secret. Too deep a one is a `RangeError`. */
  input(input: Record<string, unknown>): Record<string, unknown>
  /** The same error, masked in place down to its last `cause`. */
  error<Thrown>(error: Thrown): Thrown
}

const SECRETS_FILE = /^[^\n]{0,4096}(?:\.env(?:\.\w+)?|(?:secrets?|credentials)(?:\.\w+)?)$/

/** Throws, without repeating the value, if `secrets` is of the wrong kind. */
export function createMask(secrets: Secrets | undefined = true, onMask?: Options['onMask']): Mask {
  const {values, ...unknown}: Pick<Options, 'values'> = typeof secrets === 'boolean' ? {} : Object(secrets)
  const isList = Array.isArray(values) && values.every((value) => value === undefined || typeof value === 'string')
  if (!/^(?:boolean|object)$/.test(typeof secrets) || Object.keys(unknown).length > 0 || (values && !isList))
    throw new TypeError('The option "secrets" must be false, or {values} with a list of strings.')
  const isOn = secrets !== false
  const machinery = (text: string): string => (isOn ? maskSecrets(text, {values, onMask, machinery: true}) : text)
  return {
    prose: (text, arriving) => (isOn ? maskSecrets(text, {values, onMask, arriving}) : text),
    machinery,
    input(input) {
      // An edit to such a file may hold a value without its name.
      const isVault = Object.values(input).some((value) => SECRETS_FILE.test(textOf(value)))
      const mask = isVault
        ? (text: string) => (SECRETS_FILE.test(text) ? machinery(text) : maskRandom(machinery(text)))
        : machinery
      return isOn ? (maskValue(input, '', mask) as typeof input) : input
    },
    error: (error) => maskError(error, machinery, new Set())
  }
}

function maskValue(value: unknown, name: string, mask: (text: string) => string): unknown {
  if (typeof value === 'number') return isSecretName(name) && value > 1 ? MASK : value
  if (typeof value === 'string') {
    const label = /authorization$/i.test(name) ? 'Authorization: ' : ''
    const masked = mask(label + value).slice(label.length)
    return isSecretName(name) && isLiteral(masked, name) ? MASK : masked
  }
  if (typeof value !== 'object' || value === null) return value
  // In a list of arguments the flag before is the name, and in `{name, value}` the other field is.
  if (Array.isArray(value))
    return value.map((item, at) => maskValue(item, /^--\S+$/.exec(textOf(value[at - 1]))?.[0] ?? name, mask))
  const pair = textOf(Reflect.get(value, 'name') ?? Reflect.get(value, 'key'))
  const taken = new Set<string>()
  return Object.fromEntries(
    Object.entries(value).map(([key, item], at) => {
      const masked = mask(key)
      // Two names may be masked alike, and neither field may vanish.
      const free = taken.has(masked) ? `${masked} (${at + 1})` : masked
      taken.add(free)
      return [free, maskValue(item, key === 'value' ? pair : key, mask)]
    })
  )
}

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '')

function maskError<Thrown>(error: Thrown, mask: (text: string) => string, seen: Set<unknown>): Thrown {
  if (typeof error === 'string') return mask(error) as Thrown
  const isData = error instanceof Error || Array.isArray(error) || Object(error).constructor === Object
  if (!error || !isData || seen.has(error)) return error
  seen.add(error)
  for (const key of Object.getOwnPropertyNames(error)) {
    const value: unknown = Reflect.get(error, key)
    const masked = maskError(value, mask, seen)
    if (masked !== value) Reflect.set(error, key, masked)
  }
  return error
}
