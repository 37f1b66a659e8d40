import {AUTHORIZATION, URL_PASSWORD} from './certain.js'
import {replaceEach, TextBuilder} from './long-text.js'
import {NAMED} from './named.js'
import {NEARBY} from './nearby.js'
import {isPlaceholder} from './placeholder.js'
import {PRIVATE_KEY} from './private-key.js'
import {MASK, type Rule, type Scene} from './rule.js'
import {openingQuotes, variablesIn} from './shell.js'
import {mayHoldToken, vendorRules} from './vendors.js'

export interface Options {
  /** More to mask, wherever it stands. An entry that is empty or `undefined` is passed over. */
  values?: readonly (string | undefined)[] | undefined
  /** The text is a command, a tool's input, an error or a diff: also mask a literal whose name marks it as secret. */
  machinery?: boolean | undefined
  /** The end of the text is missing: also mask the start of a key there. */
  arriving?: boolean | undefined
  /** Hears of each mask: its rule, and what is now shown. */
  onMask?: ((rule: string, shown: string) => unknown) | undefined
}

const PLACED = /@|uthorization|UTHORIZATION|assword=/
const NAMING = [...NAMED, NEARBY]
/** Machinery that an answer quotes: a diff, in a fence or bare, or an error's line. */
const QUOTED =
  /^ *```(?:diff|patch)\b(?:.*\n(?! *```)){0,100000}.*|^@@ .*(?:\r?\n[ +@\\-].*){0,100000}|^\w*(?:Error|Exception|fatal): .*/gm
const MAY_QUOTE = /```diff|```patch|@@ |Error: |Exception: |fatal: /
const ANY_SIGN = new RegExp(`PRIVATE KEY|${PLACED.source}|${MAY_QUOTE.source}`)
/** Less of a listed value than this gives nothing away, and may be the start of any word. */
const LEAST_START = 4
const MOST_REREAD = 2000

const OPEN_PASSWORD: Rule = {
  id: 'mask_url_password',
  pattern: /:\/\/[^\s:/]{0,100}:(?<secret>[^\s/@]{1,300})@?$/g,
  show: (value) => (isPlaceholder(value) || /^\d+\W*$/.test(value) ? value : MASK)
}

let whole: Rule[] | undefined
let open: Rule[] | undefined

/** `text` with each credential masked. A vendor's prefix, and an address's host and ids, are kept. */
export function maskSecrets(text: string, options: Options = {}): string {
  let masked = options.values ? maskListed(text, options) : text
  if (mayHoldToken(masked)) {
    whole ??= vendorRules(false)
    masked = apply(whole, masked, options)
  }
  // Most texts end here, after one search in place of three.
  if (!options.machinery && !options.arriving && !ANY_SIGN.test(masked)) return masked
  if (masked.includes('PRIVATE KEY')) masked = apply(PRIVATE_KEY, masked, options)
  if (PLACED.test(masked)) masked = apply([...URL_PASSWORD, AUTHORIZATION], masked, options)
  if (options.machinery) masked = apply(NAMING, masked, options)
  else if (MAY_QUOTE.test(masked))
    masked = replaceEach(masked, QUOTED, (quoted) => apply(NAMING, quoted, {onMask: options.onMask, machinery: true}))
  if (!options.arriving) return masked
  open ??= [...vendorRules(true), OPEN_PASSWORD]
  const last = masked.slice(-400).split(/\s/).at(-1) ?? ''
  return masked.slice(0, masked.length - last.length) + apply(open, last, options)
}

function apply(rules: Rule[], given: string, {machinery = false, onMask}: Options): string {
  let text = given
  for (const {id, pattern, show} of rules) {
    const scene = sceneOf(text, machinery)
    let masked: TextBuilder | undefined
    let from = 0
    pattern.lastIndex = 0
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const secret = match.groups?.secret ?? ''
      const start = match[0].lastIndexOf(secret)
      const shown = show(secret, match, scene)
      if (shown === secret) {
        // What is no secret may hold one, as in `note="token=…"`.
        if (start > 0 && secret.length < MOST_REREAD) pattern.lastIndex = match.index + start
        continue
      }
      masked ??= new TextBuilder()
      masked.add(text.slice(from, match.index + start) + shown)
      from = match.index + start + secret.length
      onMask?.(id, match[0].slice(0, start) + MASK)
    }
    masked?.add(text.slice(from))
    text = masked?.toString() ?? text
  }
  return text
}

function sceneOf(text: string, machinery: boolean): Scene {
  let quotes: Uint8Array | undefined
  let variables: ReturnType<typeof variablesIn> | undefined
  return {
    machinery,
    opensQuote(index) {
      quotes ??= openingQuotes(text)
      return quotes[index] === 1
    },
    reads(name) {
      variables ??= variablesIn(text)
      return variables.has(name)
    }
  }
}

/** A value as it is, and as JSON, an address and markdown write it. */
const formsOf = (value: string): string[] => [
  value,
  JSON.stringify(value).slice(1, -1),
  encodeURIComponent(value.toWellFormed()),
  value.replace(/[_*]/g, '\\$&')
]

const prepared = new WeakMap<object, {values: string; forms: string[]}>()

/** The longest first, since one value may hold another. */
function allForms(values: NonNullable<Options['values']>): string[] {
  const known = prepared.get(values)
  const key = values.join('\0')
  if (known?.values === key) return known.forms
  const forms = [...new Set(values.flatMap((value) => (value?.trim() ? formsOf(value.trim()) : [])))]
  prepared.set(values, {values: key, forms: forms.sort((one, other) => other.length - one.length)})
  return forms
}

function maskListed(given: string, {values = [], arriving, onMask}: Options): string {
  let text = given
  for (const form of allForms(values)) {
    if (text.includes(form)) {
      const known = maskSecrets(form)
      const shown = known.endsWith(MASK) ? known : form.replace(/.+/g, MASK)
      text = text.split(form).join(shown)
      onMask?.('mask_listed_value', shown)
    }
    for (let length = arriving ? form.length - 1 : 0; length >= LEAST_START; length--) {
      if (!text.endsWith(form.slice(0, length))) continue
      text = text.slice(0, -length) + MASK
      break
    }
  }
  return text
}
