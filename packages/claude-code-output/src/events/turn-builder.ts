import type {JsonObject} from '../json.js'
import {COMPLETE} from '../outcome.js'
import type {Reading} from '../turn.js'
import {ApiEvents} from './api-events.js'
import {sourceOf} from './event.js'
import {readHook} from './hook-input.js'
import {type Listener, type Manner, Session} from './session.js'
import {StreamEvents} from './stream-events.js'
import {TranscriptRows} from './transcript-rows.js'

/** Folds events into a turn, by passing each to the reader for its source. */
export class TurnBuilder {
  readonly session: Session
  readonly #stream: StreamEvents
  readonly #api: ApiEvents
  #transcript: TranscriptRows | undefined
  #skipped = 0

  constructor(listener?: Listener) {
    this.session = new Session(listener)
    this.#stream = new StreamEvents(this.session)
    this.#api = new ApiEvents(this.session)
  }

  /** An event that the caller picked out, and so `isAlone`, is not a turn that stopped short. */
  add(event: JsonObject, isAlone = false): undefined {
    const source = sourceOf(event)
    if (source === 'api') this.#api.add(event)
    else if (source === 'transcript') {
      this.#transcript ??= new TranscriptRows(this.session)
      this.#transcript.add(event)
    } else if (source === 'hook') {
      readHook(this.session, event, this.#transcript)
      this.#transcript = undefined
    } else {
      this.#stream.add(event)
      if (isAlone) this.session.round.outcome = COMPLETE
    }
  }

  /** A line could not be read, so the turn may lack a message or its result. */
  skip(): undefined {
    this.#skipped++
  }

  /** What to tell the host of the lines that were skipped so far. */
  get warnings(): string[] {
    return this.#skipped > 0 ? [`Events that are not valid JSON were skipped: ${this.#skipped}`] : []
  }

  finish(manner: Manner): Reading {
    const {warnings} = this
    return {...this.session.finish(manner), ...(warnings.length > 0 && {warnings})}
  }
}
