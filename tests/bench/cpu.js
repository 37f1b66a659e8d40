/** The milliseconds of CPU time that a task takes, on all threads. Other programs disturb it less than the clock's. */
export async function cpuTime(task) {
  const start = process.cpuUsage()
  await task()
  const {user, system} = process.cpuUsage(start)
  return (user + system) / 1000
}

/** The milliseconds that a task takes by the clock, which is how long it holds a bot up, and on the CPU. */
export async function bothTimes(task) {
  const start = performance.now()
  const cpu = await cpuTime(task)
  return {clock: performance.now() - start, cpu}
}
