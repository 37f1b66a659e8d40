import type {JsonObject} from '../json.js'
import type {Options} from '../options.js'
import type {Reading} from '../turn.js'
import {ApiEvents} from './api-events.js'
import {sourceOf} from './event.js'
import {readHook} from './hook-input.js'
import {type Listener, Session} from './session.js'
import {StreamEvents} from './stream-events.js'
import {TranscriptRows} from './transcript-rows.js'

/** Folds events into a turn, by passing each to the reader for its source. */
export class TurnBuilder {
  readonly #session: Session
  readonly #stream: StreamEvents
  readonly #api: ApiEvents
  #transcript: TranscriptRows | undefined
  #skipped = 0

  constructor(notes?: Options['notes'], listener?: Listener) {
    this.#session = new Session(notes, listener)
    this.#stream = new StreamEvents(this.#session)
    this.#api = new ApiEvents(this.#session)
  }

  add(event: JsonObject): undefined {
    const source = sourceOf(event)
    if (source === 'api') this.#api.add(event)
    else if (source === 'transcript') {
      this.#transcript ??= new TranscriptRows(this.#session)
      this.#transcript.add(event)
    } else if (source === 'hook') {
      readHook(this.#session, event, this.#transcript)
      this.#transcript = undefined
    } else this.#stream.add(event)
  }

  /** A line could not be read, so the turn may lack a message or its result. */
  skip(): undefined {
    this.#skipped++
  }

  forget(): undefined {
    this.#session.forget()
  }

  /** `truncated` says that the input stopped inside the last event. */
  finish(format: Reading['format'], truncated: boolean): Reading {
    const reading = this.#session.finish(format, truncated)
    if (this.#skipped === 0) return reading
    return {...reading, warnings: [`Events that are not valid JSON were skipped: ${this.#skipped}`]}
  }
}
