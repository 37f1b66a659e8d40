/** The length of all the text and the addresses in a piece of Block Kit. */
export function textSize(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0
  let size = 0
  if (Array.isArray(value)) return value.reduce((sum, inner) => sum + textSize(inner), size)
  for (const key in value) {
    const inner = value[key as never] as unknown
    size +=
      typeof inner === 'string' && (key === 'text' || key === 'url' || key === 'fallback' || key === 'channel_id')
        ? inner.length
        : textSize(inner)
  }
  return size
}
