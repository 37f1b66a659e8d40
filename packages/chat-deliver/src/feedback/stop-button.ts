import type {Say} from 'chat-sentences'
import type {Button} from '../card.js'
import {type Controls, readUsers} from '../controls.js'

export interface Stop {
  /** The ids of those who may press it. */
  users: readonly string[]
  /** Called at the first press. It should end the output, as the Agent SDK's `interrupt()` does. */
  onStop(): unknown
}

export function openStopButton(
  controls: Controls,
  stop: Stop,
  say: Say
): {button: Button; close(): void; wasPressed(): boolean} {
  let stopping: Promise<void> | undefined
  const {idOf, close} = controls.open({
    users: readUsers(stop.users),
    say,
    onPress() {
      // If stopping fails, the turn goes on and the button works again.
      stopping ??= (async () => void (await stop.onStop()))().catch(() => {
        stopping = undefined
      })
      return {type: 'taken', shown: stopping}
    }
  })
  return {button: {id: idOf('stop'), label: say('stopButton')}, close, wasPressed: () => stopping !== undefined}
}
