// For `heap.test.ts`: prints the bytes that stay for each of 10,000 deliveries and requests on one signal.
import {setTimeout as sleep} from 'node:timers/promises'
import {ChannelType, Client, DMChannel} from 'discord.js'
import {askInChat, deliver} from '../../packages/discord-deliver/dist/index.js'

let id = 10n ** 18n
// The mock keeps all that it is sent, so this stands in for it.
const makeRequest = async () => Response.json({id: String(id++), channel_id: '1', content: 'Hi', author: {id: '2'}})
const client = new Client({intents: [], rest: {makeRequest, globalRequestsPerSecond: Infinity}})
client.rest.setToken('token')
const channel = new DMChannel(client, {id: '1', type: ChannelType.DM})
const {signal} = new AbortController()
const ask = askInChat(channel, {users: ['3'], timeoutMs: 1, signal})

async function heapAfter(count) {
  for (let done = 0; done < count; done += 5) {
    const round = Array.from({length: 5}, async () => {
      await deliver(channel, [{content: 'Hi'}], {signal})
      const {message} = await ask('Bash', {command: 'ls'}, {})
      if (!message.includes('in time')) throw new Error(message)
    })
    await Promise.all(round)
  }
  await sleep(50)
  globalThis.gc()
  return process.memoryUsage().heapUsed
}

const before = await heapAfter(500)
console.log(((await heapAfter(10_000)) - before) / 10_000)
await client.destroy()
