/** The length of all the text and the addresses in a piece of Block Kit. */
export function textSize(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0
  let size = 0
  for (const [key, inner] of Object.entries(value)) {
    size +=
      typeof inner === 'string' && (key === 'text' || key === 'url' || key === 'name' || key === 'fallback')
        ? inner.length
        : textSize(inner)
  }
  return size
}
