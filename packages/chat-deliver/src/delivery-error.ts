export interface Receipt {
  /** The ids of the messages that were posted, in order. */
  sent: string[]
  /** A line for each fallback that was used. */
  warnings: string[]
}

/** Part of a reply could not be sent. It has no `cause`, because the clients' errors hold tokens. */
export class DeliveryError<Message = unknown> extends Error {
  override readonly name = 'DeliveryError'
  /** The chat's error code, or else the HTTP status or the network's code. */
  readonly code: number | string | undefined
  /** Whether the cause may pass by itself, as an outage does and a refusal does not. */
  readonly transient: boolean
  /** The ids of the messages that were posted, in order. */
  readonly sent: string[]
  /** What is left. After a network fault, the first of these may have been stored all the same. */
  readonly unsent: Message[]
  /** Send what is left. The receipt covers the whole reply. */
  readonly resume: () => Promise<Receipt>

  constructor(
    reason: string,
    facts: Pick<DeliveryError<Message>, 'code' | 'transient' | 'sent' | 'unsent' | 'resume'>
  ) {
    super(`Sent ${facts.sent.length} of ${facts.sent.length + facts.unsent.length} messages: ${reason}`)
    this.code = facts.code
    this.transient = facts.transient
    this.sent = facts.sent
    this.unsent = facts.unsent
    this.resume = facts.resume
  }
}
