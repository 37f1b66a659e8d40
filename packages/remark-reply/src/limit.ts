/** Refuse a size option that would cut everything, or cut at no definite place. `Infinity` turns a limit off. */
export function checkLimit(name: string, value: number): undefined {
  if (value === Number.POSITIVE_INFINITY || (Number.isInteger(value) && value > 0)) return
  throw new RangeError(`\`${name}\` must be a whole number above zero, or Infinity; got ${JSON.stringify(value)}`)
}
