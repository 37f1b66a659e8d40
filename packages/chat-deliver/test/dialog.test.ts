import {createChat} from 'chat-deliver'
import {expect, test, vi} from 'vitest'

test('a request whose post was left in doubt loses its buttons, though a lookup fails', async () => {
  const controller = new AbortController()
  const edit = vi.fn(async () => {})
  const destination = {
    place: 'kitchen',
    card: (card) => card,
    diagnose: () => ({kind: 'doubtful', reason: 'the network failed'}),
    async send() {
      controller.abort()
      throw new Error('no response')
    },
    find: vi.fn().mockRejectedValueOnce(new Error('no response')).mockResolvedValue({id: '1', edit})
  }
  const options = {users: ['1'], retryDelayMs: 1, signal: controller.signal}
  await createChat({open: () => destination}).askInChat('kitchen', options)('Bash', {command: 'ls'})
  expect(edit.mock.calls).toMatchObject([[{buttons: []}]])
})
