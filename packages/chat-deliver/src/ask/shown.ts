// A question or plan that got no yes is repeated with the reply, in case no one saw it. Here the chat has seen it.

const asks = /\b(?:AskUserQuestion|ExitPlanMode)\b/
const maxKept = 1000
/** The ids of the latest calls that `askInChat` has put to a chat. */
const shown = new Set<unknown>()

export function markShown(id: string | undefined): void {
  if (id) shown.add(id)
  if (shown.size > maxKept) shown.delete(shown.values().next().value)
}

/** The events, with the input of those questions and plans left out. */
export function withoutShown(raw: string): string {
  if (shown.size === 0 || !asks.test(raw)) return raw
  const lines = raw.split('\n')
  return lines.map((line) => (asks.test(line) ? withoutInput(line) : line)).join('\n')
}

function withoutInput(line: string): string {
  let isChanged = false
  try {
    const event = JSON.parse(line, (_, value) => {
      const isAsk = value?.input && asks.test(value.name ?? value.tool_name)
      if (!isAsk || !shown.has(value.id ?? value.tool_use_id)) return value
      isChanged = true
      return {...value, input: {}}
    })
    return isChanged ? JSON.stringify(event) : line
  } catch {
    return line
  }
}
