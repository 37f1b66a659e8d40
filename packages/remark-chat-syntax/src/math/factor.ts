export const tidy = (text: string): string =>
  text
    .replace(/ +/g, ' ')
    .replace(/([([⟨]) | ([)\]⟩,;])/g, '$1$2')
    .trim()

/** Text as one factor: in brackets, unless it matches `pattern`, in which `\0` stands for a bracketed part. */
export function factor(text: string, pattern: RegExp): string {
  const flat = text.replace(/\([^()]*\)/g, '\0')
  return pattern.test(flat) ? text : `(${text})`
}

export const NO_OPERATOR = /^[^\s+\-−*/,=]*$|^[\d,.]+$/
export const ONE_THING = /^√?(?:[\d.,]+|\0|[∂dΔ]?\p{L}\p{M}*|\p{L}\p{Ll}{3,})[²³¹\u2070-\u209c\u1d2c-\u1d6a!]*$/u
