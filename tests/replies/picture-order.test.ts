import {attachment, paragraph} from 'mdast-chat'
import {render} from 'remark-preset-peter'
import {expect, test} from 'vitest'
import {PNG} from '../support/local-folder.ts'

const photo = (name) => attachment(name, PNG, {mediaType: 'image/png'})
const drawn = (name) => ({...photo(name), value: 'Heron | 08:15'})
const send = async (...children) => (await render({type: 'root', children})).messages
const names = (messages) => messages.map(({files = []}) => files.map(({name}) => name).join())

test('on Discord, photos share a message and each drawn picture has its own', async () => {
  expect(names(await send(photo('a.png'), photo('b.png')))).toEqual(['a.png,b.png'])
  expect(names(await send(drawn('a.png'), drawn('b.png')))).toEqual(['a.png', 'b.png'])
})

test('messages are not numbered if the first can carry no number', async () => {
  const messages = await send(paragraph('One'), photo('a.png'), paragraph('Two'), photo('b.png'), paragraph('Three'))
  expect(messages.map(({content}) => content)).toEqual(['One', 'Two', 'Three'])
})
