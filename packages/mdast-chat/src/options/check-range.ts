/** Refuse an option that is not a whole number from `min` to `max`. */
export function checkRange(name: string, value: number, min: number, max: number): undefined {
  if ((Number.isInteger(value) || value === Infinity) && value >= min && value <= max) return
  const range = max === Infinity ? `of at least ${min}` : `from ${min} to ${max}`
  throw new RangeError(`The option \`${name}\` must be a whole number ${range}, not ${JSON.stringify(value)}.`)
}
