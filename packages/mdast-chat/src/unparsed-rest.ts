/**
 * What follows `parsed` in `whole`, or nothing if that cannot be told. `parsed` is the start of `whole`, but the
 * parser may have repaired it. Where the repairs hide its end, the result starts too early, never too late.
 */
export function unparsedRest(whole: string, parsed: string): string | undefined {
  let [inWhole, inParsed] = lastSharedLine(whole, parsed)
  let end = inWhole
  for (; inParsed < parsed.length; inParsed++) {
    if (/\s/.test(parsed.charAt(inParsed))) continue
    while (/\s/.test(whole.charAt(inWhole))) inWhole++
    if (whole[inWhole] !== parsed[inParsed]) break
    end = ++inWhole
  }
  if (inParsed < parsed.length) end = whole.lastIndexOf('\n', end) + 1
  return (end > 0 && whole.slice(end).trim()) || undefined
}

/** Where the last line of words that both texts have ends in each. The nth copy of a line is matched with the nth. */
function lastSharedLine(whole: string, parsed: string): [number, number] {
  const copies = new Map<string, number[]>()
  for (const [line, end] of lines(parsed)) {
    if (!/[\p{L}\p{N}]/u.test(line)) continue
    const ends = copies.get(line) ?? []
    copies.set(line, ends)
    ends.push(end)
  }
  for (const ends of copies.values()) ends.reverse()

  let shared: [number, number] = [0, 0]
  for (const [line, end] of lines(whole)) {
    const inParsed = copies.get(line)?.pop() ?? 0
    // A repair can make a line that the author also wrote, later on. So a match counts only if it keeps pace.
    if (inParsed > shared[1] && end - shared[0] <= 2 * (inParsed - shared[1])) shared = [end, inParsed]
  }
  return shared
}

/** Each line that has a line break, and the offset after that. */
function* lines(text: string): Generator<[string, number]> {
  for (let start = 0, end = text.indexOf('\n'); end >= 0; start = end + 1, end = text.indexOf('\n', start)) {
    yield [text.slice(start, end), end + 1]
  }
}
