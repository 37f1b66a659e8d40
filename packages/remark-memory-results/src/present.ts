import type {Locale} from 'chat-sentences'
import type {BlockContent} from 'mdast'
import type {Detail, View, Wishes} from 'mdast-chat/internal'
import {fields} from 'mdast-chat/internal'
import {fullView} from './full-view.js'
import {indexView} from './index-view.js'
import {matching} from './matching.js'
import {isObservation, isPrompt, isSession, type MemoryRecord, newestFirst, oldestFirst} from './records.js'
import type {Response} from './response.js'
import {bySession, sessionView} from './session-view.js'
import {timelineView} from './timeline-view.js'

const ALL = Number.POSITIVE_INFINITY

/** How many records each view shows. */
const BUDGETS: Record<Detail, Record<View, number>> = {
  minimal: {index: 5, prompts: 5, full: 1, sessions: 3, timeline: 11},
  standard: {index: 15, prompts: 15, full: 2, sessions: 5, timeline: 21},
  detailed: {index: 15, prompts: 15, full: 3, sessions: 5, timeline: 30},
  comprehensive: {index: ALL, prompts: ALL, full: ALL, sessions: ALL, timeline: ALL}
}

export interface Context {
  wishes: Wishes
  locale?: Locale
  view?: View
  detail?: Detail
  timeZone?: string
  now?: Date
}

/** Choose a view and the records for it. */
export function present({records, envelope}: Response, context: Context): {blocks: BlockContent[]; shown: number} {
  const {
    wishes: {prompt, memory: wish},
    timeZone,
    locale,
    now,
    detail = wish.detail
  } = context
  const hasRecords = (view: View) =>
    view === 'prompts' ? records.some(isPrompt) : view !== 'sessions' || records.some(isSession)
  const view = context.view ?? wish.views.find(hasRecords) ?? impliedView({records, envelope})
  const count = wish.count ?? BUDGETS[detail][view]
  const query = typeof envelope.query === 'string' ? envelope.query : undefined
  const options = {query, timeZone, locale}
  const named = records.filter(({id}) => wish.ids.has(id))

  if (view === 'full') {
    const ranked = new Set([...matching(prompt, records), ...records])
    const chosen = named.length > 0 ? named : [...ranked].slice(0, count)
    return {blocks: fullView(chosen, options), shown: chosen.length}
  }

  if (view === 'timeline') {
    const anchor = anchorOf({records, envelope}) ?? named[0] ?? matching(`${prompt} ${query ?? ''}`, records)[0]
    const sorted = oldestFirst(records)
    const latest = Math.max(0, sorted.length - count)
    const start = anchor ? Math.min(latest, Math.max(0, sorted.indexOf(anchor) - Math.floor(count / 2))) : latest
    const chosen = sorted.slice(start, start + count)
    return {blocks: timelineView(chosen, {...options, anchor}), shown: chosen.length}
  }

  if (view === 'sessions' && records.some(isSession)) {
    const sessions = newestFirst(records.filter(isSession))
    const made = bySession(sessions, records.filter(isObservation))
    const each = BUDGETS[detail].index
    const owners = count < sessions.length ? sessions.slice(0, count) : [...sessions, undefined]
    const chosen = owners.flatMap((session) => [
      ...(session ? [session] : []),
      ...(made.get(session) ?? []).slice(0, each)
    ])
    return {blocks: sessionView(chosen, options), shown: chosen.length}
  }

  const listed = view === 'prompts' && records.some(isPrompt) ? records.filter(isPrompt) : records
  const {recent} = wish
  const chosen = (recent ? newestFirst(listed) : listed).slice(0, count)
  return {
    blocks: indexView(chosen, {...options, total: listed.length, now: recent ? now : undefined}),
    shown: chosen.length
  }
}

/** The view that the response was made for, when the prompt does not say. */
function impliedView({envelope}: Response): View {
  if (['timeline', 'anchor', 'anchor_id'].some((key) => key in envelope)) return 'timeline'
  return envelope.format === 'full' ? 'full' : 'index'
}

/** claude-mem writes an anchor as an observation's id, or as `S` and a session's. */
function anchorOf({records, envelope}: Response): MemoryRecord | undefined {
  const anchor = envelope.anchor ?? envelope.anchor_id
  const [, session, id] = /^#?(S)?(\d+)$/i.exec(String(fields(anchor).id ?? anchor)) ?? []
  const same = records.filter((record) => record.id === Number(id))
  return same.find(session ? isSession : isObservation) ?? same[0]
}
