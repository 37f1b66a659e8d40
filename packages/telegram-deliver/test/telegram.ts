import {afterAll, afterEach} from 'vitest'
import {MockTelegram} from '../../../tests/telegram/mock.ts'

export const telegram = await MockTelegram.start()
export const api = telegram.client()
export const fast = {postIntervalMs: 0, retryDelayMs: 1}

afterEach(() => {
  telegram.fault = () => undefined
  telegram.requests.length = 0
})
afterAll(() => telegram.close())

export const inGroup = (options) => ({api, chatId: telegram.addGroup(options)})

export function inPrivate() {
  const user = telegram.user('someone')
  return {api, chatId: telegram.privateChat(user), user}
}

/** Each message as its text, or as its kind of file and that file's name. */
export const seen = ({chatId}) =>
  telegram
    .posted(chatId)
    .map(
      ({text, shown, photo, document}) =>
        text ?? shown ?? (photo ? `photo ${photo.file_name}` : `file ${document.file_name}`)
    )

export const spans = ({text, entities}) =>
  entities.map(({type, offset, length}) => `${type} ${text.substr(offset, length)}`)
