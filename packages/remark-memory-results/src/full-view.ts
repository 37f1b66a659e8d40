import type {BlockContent} from 'mdast'
import {strong} from 'mdast-chat'
import {file, heading, labelled, lines, prose, section} from './blocks.js'
import {createDates, type Dates} from './dates.js'
import {noResults} from './errors.js'
import {promptEntry} from './index-view.js'
import {emojiOf, nameOf} from './record-type.js'
import {entries, isPrompt, isSession, type MemoryRecord, type Observation, type SessionSummary} from './records.js'
import type {ViewOptions} from './view-options.js'

/** Every field of each record, with a rule between records. */
export function fullView(records: readonly MemoryRecord[], {query, timeZone}: ViewOptions = {}): BlockContent[] {
  if (records.length === 0) return noResults(query)
  const dates = createDates(timeZone)
  return records.flatMap((record): BlockContent[] => [{type: 'thematicBreak'}, ...inFull(record, dates)]).slice(1)
}

function inFull(record: MemoryRecord, dates: Dates): BlockContent[] {
  if (isPrompt(record)) return promptEntry(record, record.prompt_text?.trim() ?? '', dates.moment(record))
  const session = isSession(record)
  const title = !session && record.title ? `: ${record.title}` : ''
  return [
    heading(2, `${emojiOf(record)} ${nameOf(record)}${title}`),
    ...(session ? sessionFields(record) : observationFields(record)),
    ...lines(
      labelled('Concepts', session ? [] : [entries(record.concepts).join(', ')]),
      labelled('Date', prose(dates.moment(record))),
      labelled('Project', prose(record.project))
    )
  ]
}

function observationFields(record: Observation): BlockContent[] {
  const narrative = prose(record.narrative)
  return [
    ...section('Summary', [prose(record.subtitle)]),
    ...(narrative.length > 0 ? lines([strong('What happened:')], narrative) : []),
    ...section('Key facts', entries(record.facts).map(prose)),
    ...section('Files modified', entries(record.files_modified).map(file)),
    ...section('Files read', entries(record.files_read).map(file))
  ]
}

function sessionFields(record: SessionSummary): BlockContent[] {
  return [
    ...section('Request', [prose(record.request)]),
    ...section('Investigated', entries(record.investigated).map(prose)),
    ...section('Completed', entries(record.completed).map(prose)),
    ...section('Learned', entries(record.learned).map(prose)),
    ...section('Next steps', entries(record.next_steps).map(prose)),
    ...section('Files read', entries(record.files_read).map(file)),
    ...section('Files edited', entries(record.files_edited).map(file)),
    ...section('Notes', [prose(record.notes)])
  ]
}
