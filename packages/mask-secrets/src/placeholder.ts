const NOUN = '(?:pass(?:word|wd)?|pwd?|secret|token|key)'
const OWNER = '(?:my|the|some|new|db|user|app|admin|root|dev|test|strong|secure|api|access|auth|bot|jwt)'

/** A stand-in that says so. No pattern here turns up by chance in one random key of ten million. */
const MARKED = /x{6}|X{6}|0{12}|example|EXAMPLE|placeholder|PLACEHOLDER|REDACTED|(?:^|[_-])(?:your|YOUR|Your)[_-]/

const PLACEHOLDERS = [
  // The name of the thing: `password`, `my_api_key`, `password123`
  new RegExp(`^(?:${OWNER}[_-]?){0,3}${NOUN}(?:[_-]?here|123)?$`, 'i'),
  /^your|^change[_-]?(?:me|it|this)/i,
  // A variable's name, or a slot
  /^[A-Z]+(?:_[A-Z]+){1,20}$|^\$(?:[{(]|[A-Za-z_]+$|[A-Z_\d]+$)|^[<{[].*[>}\]]$|^%\w+%?$/,
  // Blanked out or cut short already
  /^[*x.#_-]+$|\.\.\.$|…$|•$/i
]

export const isMarkedAsSample = (value: string): boolean => MARKED.test(value)

/** Whether a value only stands where a secret would. */
export const isPlaceholder = (value: string): boolean =>
  isMarkedAsSample(value) || PLACEHOLDERS.some((pattern) => pattern.test(value))
