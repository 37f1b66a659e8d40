// The hooks module. It never hooks `ui.render`: a hook that sees a finished answer makes a tall one print twice.
import {stripEscapes} from 'mdast-chat'
import {richFenceInstructions} from 'remark-rich-fences'
import {createBridge} from './bridge.js'
import type {Screen} from './draw.js'
import type {On, RunProgram} from './engine.js'
import {Message} from './message.js'
import type {Settings} from './settings.js'
import {measureWidth} from './width.js'

/** How long a batch waits for the one before it. There is none if the plugin was loaded in mid-message. */
const PATIENCE_MS = 2000
const WATCH_MS = 1000
/** A notice is one line, of which the terminal shows 2,000 characters. */
const NOTICE = /.{1,1900}/gu
/** Prompts for a model whose text no terminal shows. */
const UNSEEN = ['print', 'teammate', 'sdk-preset']

export function register(on: On, {enabled = true, columns = 80, command = []}: Partial<Settings> = {}): undefined {
  if (!enabled) return
  // The display hook fires under `-p` too, where its output would replace the answer that a program reads.
  let isTerminal = false
  const messages = new Map<string, Message>()
  let latest: Message | undefined
  let watch: {cancel(): void} | undefined

  on('session.start', async ($, e, next) => {
    isTerminal = e.isInteractive && e.surface === 'terminal' && !(await $.session.info()).isScreenReader
    return next(e)
  })

  on('prompt.compose', async (_, e, next) => {
    const result = await next(e)
    if (!isTerminal || !e.surfaces.includes('terminal') || e.traits.some((trait) => UNSEEN.includes(trait)))
      return result
    const text = richFenceInstructions({rule: true, ...(command.length > 0 && {workflow: () => undefined})})
    return {...result, sections: [...result.sections, {id: 'peter:drawings', text, scope: 'session'}]}
  })

  on('classic.MessageDisplay', async ($, e, next) => {
    if (!isTerminal || e.agent_id) return next(e)
    const run: RunProgram = (argv, timeoutMs) => $.process.run(argv, {timeoutMs})

    async function findScreen(): Promise<Screen | undefined> {
      // A phone or an editor that shows this session too is no terminal.
      if ((await $.session.surfaces()).some((surface) => surface !== 'terminal')) return
      const [width, noColor] = await Promise.all([measureWidth(run, columns), $.env.get('NO_COLOR')])
      return {width, styled: !noColor, bridge: createBridge(command, e.session_id, run)}
    }

    let message = messages.get(e.message_id)
    if (!message) {
      message = new Message(
        findScreen().catch(() => undefined),
        () => $.clock.sleep(PATIENCE_MS)
      )
      messages.set(e.message_id, message)
      latest = message
    }

    // Another hook may have changed the text, such as to hide a secret.
    const below: {displayContent?: string} = await next(e).catch(() => ({}))
    const text = below.displayContent === undefined ? e.delta : stripEscapes(below.displayContent)
    const displayContent = await message.show(e.index, text, e.final)
    if (e.final) messages.delete(e.message_id)

    // A message that is interrupted gets no last batch, so what it holds is shown once the turn is over.
    if (message.isHolding && !watch) {
      let idle = 0
      watch = $.clock.every(WATCH_MS, async () => {
        const {state} = await $.session.info().catch(() => ({state: undefined}))
        idle = state?.status === 'idle' ? idle + 1 : 0
        // A prompt that was queued starts the next message before the session is ever idle.
        for (const held of messages.values()) {
          if (held.isHolding && (held !== latest || idle >= 2))
            for (const part of held.giveUp().match(NOTICE) ?? []) $.ui.log(part)
        }
        if (latest?.isHolding) return
        watch?.cancel()
        watch = undefined
      })
    }
    return displayContent === undefined ? below : {...below, displayContent}
  })
}
