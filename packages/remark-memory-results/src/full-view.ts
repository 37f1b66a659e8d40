import {type Say, translator} from 'chat-sentences'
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
export function fullView(
  records: readonly MemoryRecord[],
  {query, timeZone, locale}: ViewOptions = {}
): BlockContent[] {
  if (records.length === 0) return noResults(query, locale)
  const say = translator(locale)
  const dates = createDates(timeZone, say)
  return records.flatMap((record): BlockContent[] => [{type: 'thematicBreak'}, ...inFull(record, dates, say)]).slice(1)
}

function inFull(record: MemoryRecord, dates: Dates, say: Say): BlockContent[] {
  if (isPrompt(record)) return promptEntry(record, record.prompt_text?.trim() ?? '', dates.moment(record))
  const session = isSession(record)
  const title = !session && record.title ? `: ${record.title}` : ''
  return [
    heading(2, `${emojiOf(record)} ${nameOf(record)}${title}`),
    ...(session ? sessionFields(record, say) : observationFields(record, say)),
    ...lines(
      labelled(say('concepts'), session ? [] : [entries(record.concepts).join(', ')]),
      labelled(say('date'), prose(dates.moment(record))),
      labelled(say('project'), prose(record.project))
    )
  ]
}

function observationFields(record: Observation, say: Say): BlockContent[] {
  const narrative = prose(record.narrative)
  return [
    ...section(say('summary'), [prose(record.subtitle)]),
    ...(narrative.length > 0 ? lines([strong(say('narrative'))], narrative) : []),
    ...section(say('facts'), entries(record.facts).map(prose)),
    ...section(say('filesModified'), entries(record.files_modified).map(file)),
    ...section(say('filesRead'), entries(record.files_read).map(file))
  ]
}

function sessionFields(record: SessionSummary, say: Say): BlockContent[] {
  return [
    ...section(say('request'), [prose(record.request)]),
    ...section(say('investigated'), entries(record.investigated).map(prose)),
    ...section(say('completed'), entries(record.completed).map(prose)),
    ...section(say('learned'), entries(record.learned).map(prose)),
    ...section(say('nextSteps'), entries(record.next_steps).map(prose)),
    ...section(say('filesRead'), entries(record.files_read).map(file)),
    ...section(say('filesEdited'), entries(record.files_edited).map(file)),
    ...section(say('notes'), [prose(record.notes)])
  ]
}
