// The time that the Claude Code plugin's built module takes for each batch of lines.
import {readFileSync} from 'node:fs'
import {register} from '../../packages/peter-claude-plugin/dist/hooks/register.js'
import {load} from '../terminal/engine.js'

const sample = readFileSync(new URL('../terminal/fixtures/reply.md', import.meta.url), 'utf8')
const row = (_, at) => `| **Heron ${at}** | Old Harbour to Pier ${at} | £${at}.00 | 1,${210 + at} |\n`
const table = (length) => `| Ferry | Route | Fare | Riders |\n|-|-|-|-|\n${Array.from({length}, row).join('')}`
const lastOf = (times, batches) =>
  Object.fromEntries(
    Object.entries(times).map(([kind, all]) => [kind, all.filter((_, at) => (at + 1) % batches === 0)])
  )

/** By name, the times of all the batches: by the clock, and the whole process's CPU. */
export async function timeBatches(answers) {
  const engine = await load(register, {columns: 100})
  async function time(texts, size) {
    const [clock, cpu] = [[], []]
    for (const text of texts) {
      const lines = text.split(/(?<=\n)/)
      const send = engine.message()
      for (let at = 0; at < lines.length; at += size) {
        const [started, used] = [performance.now(), process.cpuUsage()]
        await send(at / size, lines.slice(at, at + size).join(''), at + size >= lines.length)
        clock.push(performance.now() - started)
        const {user, system} = process.cpuUsage(used)
        cpu.push((user + system) / 1000)
      }
    }
    return {clock, cpu}
  }

  await time([...answers.slice(0, 200), ...Array(30).fill(sample)], 3)
  return {
    'the replies, a line a batch': await time(answers, 1),
    'the replies, 3 lines a batch': await time(answers, 3),
    'every construct, 3 lines a batch': await time(Array(100).fill(sample), 3),
    'a whole table, 4 by 10': await time(Array(200).fill(table(10)), 12),
    'a whole table, 4 by 100': await time(Array(30).fill(table(100)), 102),
    'its last batch, at 3 lines a batch': lastOf(await time(Array(30).fill(table(100)), 3), 34)
  }
}
