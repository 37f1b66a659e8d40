// Slack's documented rules for the arguments of a call.
import {isTooLong} from '../../scripts/platforms/slack.js'
import {blockFaults} from '../../scripts/platforms/slack-blocks.js'

/** HTTP 200 with `ok: false`. */
export class Refusal extends Error {
  constructor(error, more) {
    super(error)
    this.body = {ok: false, error, ...more}
  }
}

export function demand(condition, error, more) {
  if (!condition) throw new Refusal(error, more)
}

function checkBlocks(blocks, surface, error) {
  const messages = blockFaults(blocks, surface)
  demand(messages.length === 0, error, {response_metadata: {messages}})
}

export function checkMessage({text, blocks, markdown_text, metadata}, maxText = 40_000) {
  demand(text || blocks?.length || markdown_text, 'no_text')
  demand(!markdown_text || !(text || blocks), 'markdown_text_conflict')
  demand((text ?? '').length <= maxText && (markdown_text ?? '').length <= 12_000, 'msg_too_long')
  if (blocks?.length) checkBlocks(blocks, 'message', 'invalid_blocks')
  if (blocks?.length) demand(!isTooLong(blocks), 'msg_blocks_too_long')
  if (metadata) checkMetadata(metadata)
}

function checkMetadata({event_type, event_payload}) {
  demand(/^\w{1,255}$/.test(event_type ?? '') && typeof event_payload === 'object', 'invalid_metadata_format')
  demand(
    Object.values(event_payload).every((value) => typeof value !== 'object' || Array.isArray(value)),
    'invalid_metadata_schema'
  )
}

export function checkView({type, title, submit, close, blocks, private_metadata = '', callback_id = ''}) {
  const isLabel = (label) => label?.type === 'plain_text' && label.text.length >= 1 && label.text.length <= 24
  demand(type === 'modal' && isLabel(title) && [submit, close].filter(Boolean).every(isLabel), 'invalid_arguments')
  demand(private_metadata.length <= 3000 && callback_id.length <= 255, 'invalid_arguments')
  checkBlocks(blocks, 'modal', 'invalid_arguments')
  demand(submit || blocks.every((block) => block.type !== 'input'), 'invalid_arguments')
}

/** What one call adds to a stream, as chunks. */
export function checkChunks({markdown_text, chunks}) {
  demand(!(markdown_text && chunks), 'cannot_provide_both_markdown_text_and_chunks')
  const list = chunks ?? (markdown_text ? [{type: 'markdown_text', text: markdown_text}] : [])
  for (const chunk of list) {
    if (chunk.type === 'markdown_text') demand(chunk.text?.length <= 12_000, 'msg_too_long')
    else if (chunk.type === 'blocks') checkBlocks(chunk.blocks, 'message', 'invalid_blocks')
    else if (chunk.type === 'plan_update') demand(chunk.title, 'invalid_chunks')
    else {
      const hasStatus = ['pending', 'in_progress', 'complete', 'error'].includes(chunk.status)
      demand(chunk.type === 'task_update' && chunk.id && chunk.title && hasStatus, 'invalid_chunks')
    }
  }
  return list
}
