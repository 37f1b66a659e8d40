import {type Key, type Say, translator} from 'chat-sentences'
import type {BlockContent} from 'mdast'
import {list, paragraph, strong} from 'mdast-chat'
import {file, filled, heading, lines, preview, prose, section} from './blocks.js'
import {createDates} from './dates.js'
import {noResults} from './errors.js'
import {emojiOf, nameOf} from './record-type.js'
import {entries, isObservation, isSession, newestFirst, type Observation, type SessionSummary} from './records.js'
import type {ViewOptions} from './view-options.js'

/** Recent work: each session, newest first, with the observations that were made in it. */
export function sessionView(
  records: readonly (SessionSummary | Observation)[],
  {query, timeZone, locale}: ViewOptions = {}
): BlockContent[] {
  if (records.length === 0) return noResults(query, locale)
  const say = translator(locale)
  const dates = createDates(timeZone, say)
  const sessions = newestFirst(records.filter(isSession))
  const made = bySession(sessions, records.filter(isObservation))
  const projects = new Set(records.flatMap(({project}) => project || []))
  const [project] = projects.size === 1 ? projects : []

  return [
    heading(2, say(project ? 'recentWorkOn' : 'recentWork', {project})),
    ...sessions.flatMap((session) => [
      heading(
        3,
        [`${emojiOf(session)} ${nameOf(session)}`, dates.day(session), !project && session.project]
          .filter(Boolean)
          .join(' • ')
      ),
      ...section(say('request'), [prose(session.request)]),
      ...section(say('completed'), entries(session.completed).map(prose)),
      ...section(say('learned'), entries(session.learned).map(prose)),
      ...section(say('nextSteps'), entries(session.next_steps).map(prose)),
      ...observationList('observations', say, made.get(session))
    ]),
    ...observationList(sessions.length > 0 ? 'otherObservations' : 'observations', say, made.get(undefined))
  ]
}

/** Each observation under the session that it names. One that names none belongs to a lone session. */
export function bySession(
  sessions: SessionSummary[],
  observations: Observation[]
): Map<SessionSummary | undefined, Observation[]> {
  const byKey = new Map<string, SessionSummary>()
  for (const session of sessions.toReversed()) {
    byKey.set(String(session.session_id ?? session.id), session)
    if (session.memory_session_id) byKey.set(session.memory_session_id, session)
  }

  const groups = new Map<SessionSummary | undefined, Observation[]>()
  for (const observation of observations) {
    const keys = [observation.memory_session_id, observation.session_id].filter(Boolean)
    const lone = keys.length === 0 && sessions.length === 1 ? sessions[0] : undefined
    const session = keys.map((key) => byKey.get(String(key))).find(Boolean) ?? lone
    const group = groups.get(session) ?? []
    group.push(observation)
    groups.set(session, group)
  }
  return groups
}

function observationList(label: Key, say: Say, observations: Observation[] = []): BlockContent[] {
  if (observations.length === 0) return []
  const items = observations.map((record) => {
    const title = prose(preview(record.title || record.subtitle))
    const files = filled(entries(record.files_modified).map(file), ', ')
    return [
      ...lines(filled([[emojiOf(record)], [strong(`#${record.id}`)], title], ' ')),
      ...(files.length > 0 ? [list([lines([`${say('files')} `, ...files])])] : [])
    ]
  })
  return [paragraph(strong(say(label))), list(items)]
}
