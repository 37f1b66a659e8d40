import type {BlockContent, Code} from 'mdast'
import {stripEscapes, subtext} from 'mdast-chat'
import {type Canvas, drawing} from './canvas.js'

/** The lines of a run's card, or nothing if the run is unknown. `signal` aborts when the time is up. */
export type WorkflowResolver = (
  id: string,
  context: {width: number; signal: AbortSignal}
) => Promise<string[] | undefined> | string[] | undefined

export interface WorkflowRun {
  id: string
  summary: string
}

export const MAX_CARDS = 3
const MAX_CARD_LINES = 12
export const TIMEOUT_MS = 3000

export function readRun({value}: Code): WorkflowRun | undefined {
  const [, id, summary = ''] = /^(wf_[\w-]{1,100})(?:[ \t](.*))?$/.exec(value.trim()) ?? []
  return id ? {id, summary: summary.trim()} : undefined
}

/** A run's card under its summary. Rejects if the resolver fails or is too slow. */
export async function drawCard(
  run: WorkflowRun,
  resolver: WorkflowResolver,
  canvas: Canvas
): Promise<BlockContent[] | undefined> {
  const controller = new AbortController()
  const timer = setTimeout(() => controller.abort(new Error(`no answer within ${TIMEOUT_MS} ms`)), TIMEOUT_MS)
  const {signal} = controller
  const late = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)))

  try {
    const answer = await Promise.race([late, resolver(run.id, {width: canvas.width, signal})])
    if (!Array.isArray(answer) || answer.some((line) => typeof line !== 'string')) return
    const lines = answer.join('\n').replaceAll('\r', '').split('\n', MAX_CARD_LINES)
    if (!lines.some((line) => stripEscapes(line).trim())) return
    const caption = subtext(run.summary && `${run.summary} · `, {type: 'inlineCode', value: run.id})
    return [{...caption, caption: true}, drawing(lines.map(canvas.color ? withBasicColors : stripEscapes))]
  } finally {
    clearTimeout(timer)
  }
}

/** Keep the styles that chats draw, with bright colours as plain ones, and end them with the line. */
function withBasicColors(line: string): string {
  const parts = line.split(/\x1b\[([\d;]*)m/).map((part, index) => {
    if (index % 2 === 0) return stripEscapes(part)
    const codes = part
      .replace(/\b[34]8;(?:5;\d+|2;\d+;\d+;\d+)/g, 'x')
      .split(';')
      .map((code) =>
        String(Number(code))
          .replace(/^9(?=[0-7]$)/, '3')
          .replace(/^2[24]$/, '0')
      )
      .filter((code) => /^(?:[014]|[34][0-79])$/.test(code))
    return codes.length > 0 ? `\x1b[${codes.join(';')}m` : ''
  })
  const text = parts.join('')
  return text.includes('\x1b') && !text.endsWith('\x1b[0m') ? `${text}\x1b[0m` : text
}
