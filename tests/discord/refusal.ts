// How Discord says no. Lengths are in code points.

export class Refusal extends Error {
  constructor(status, code, message, errors) {
    super(message)
    this.status = status
    this.body = {code, message, errors}
  }
}

export function invalid(path, code) {
  const errors = path.split('.').reduceRight((inner, key) => ({[key]: inner}), {_errors: [{code, message: code}]})
  return new Refusal(400, 50035, 'Invalid Form Body', errors)
}

export const length = (text) => [...String(text ?? '')].length

export function atMost(path, size, limit) {
  if (size > limit) throw invalid(path, 'BASE_TYPE_MAX_LENGTH')
}

export function between(path, size, least, most) {
  if (size < least || size > most) throw invalid(path, 'BASE_TYPE_BAD_LENGTH')
}
