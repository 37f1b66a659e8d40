/** As an array's `flatMap`, which takes V8 several times as long. It is for the passes that every node goes through. */
export function flatMap<Item, Result>(
  items: readonly Item[],
  map: (item: Item, index: number) => Result | Result[]
): Result[] {
  const results: Result[] = []
  for (let index = 0; index < items.length; index++) {
    const result = map(items[index] as Item, index)
    if (Array.isArray(result)) for (const one of result) results.push(one)
    else results.push(result)
  }
  return results
}
