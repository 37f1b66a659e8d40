/** The milliseconds of CPU time that a task takes, on all threads. Other programs disturb it less than the clock's. */
export async function cpuTime(task) {
  const start = process.cpuUsage()
  await task()
  const {user, system} = process.cpuUsage(start)
  return (user + system) / 1000
}
