import type {Locale} from 'chat-sentences'
import type {Secrets} from 'mask-secrets'
import type {RetryOptions} from './failure.js'

export interface DeliverOptions extends RetryOptions {
  /**
   * Names the occasion. Where the chat takes a key, the same messages with the same key are posted once, even by a new
   * process, for as long as it keeps keys (default: the id of the message that is answered, else a random one).
   */
  key?: string
  /** The language of the status, of requests and of any notice (default: English). */
  locale?: Locale
  /**
   * `false` masks no credentials, and `{values}` lists more to mask: in the status, requests, warnings and errors, and in
   * what is rendered for you. Finished messages go as they are.
   */
  secrets?: Secrets
}
