import {deliver} from 'discord-deliver'
import {expect, test} from 'vitest'
import {connect, post, texts} from '../../../packages/discord-deliver/test/discord.ts'
import {rideOutOutage} from '../src/outage.ts'

const never = new AbortController().signal

test('an answer is resumed until Discord is back', async () => {
  const {discord, channel, seen} = await connect()
  discord.failNext(post, undefined, 'drop', 'drop after storing', 'drop')
  await rideOutOutage(deliver(channel, texts('a', 'b', 'c'), {retries: 0}), never, 1)
  expect(seen()).toEqual(['a', 'b', 'c'])
})

test('a refusal or a stop ends the wait, with the delivery’s error', async () => {
  const {discord, channel} = await connect({deny: ['SendMessages']})
  await expect(rideOutOutage(deliver(channel, texts('a')), never)).rejects.toThrow('Missing Permissions')
  discord.failNext(post, 'drop')
  const delivery = deliver(channel, texts('a'), {retries: 0})
  await expect(rideOutOutage(delivery, AbortSignal.abort())).rejects.toThrow('Sent 0 of 1')
})
