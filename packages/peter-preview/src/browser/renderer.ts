import type {Job, Outcome} from '../playground/job.js'

/** How long a short input waits for a long one that it replaced, in milliseconds. A new worker is slow to start. */
const PATIENCE = 1000
const LONG = 50_000

/** Runs jobs off the page's thread. Of those that come while it is busy, only the last is run. */
export function createRenderer(source: string, onOutcome: (outcome: Outcome, isLast: boolean) => void) {
  const url = URL.createObjectURL(new Blob([source], {type: 'text/javascript'}))
  let worker: Worker | undefined
  let running: Job | undefined
  let waiting: Job | undefined
  let timer: number | undefined

  function start(): Worker {
    const started = new Worker(url)
    started.onmessage = ({data}) => finish(data)
    started.onerror = ({message}) => {
      stop()
      finish({error: `The renderer stopped: ${message || 'this browser did not let its worker start'}.`})
    }
    return started
  }

  function stop(): void {
    worker?.terminate()
    worker = undefined
  }

  function finish(outcome: Outcome): void {
    onOutcome(outcome, !waiting)
    next()
  }

  function next(): void {
    clearTimeout(timer)
    timer = undefined
    running = waiting
    waiting = undefined
    if (!running) return
    worker ??= start()
    worker.postMessage(running)
  }

  return (job: Job): void => {
    waiting = job
    if (!running) next()
    else if (running.input.length > job.input.length + LONG)
      timer ??= window.setTimeout(() => {
        stop()
        next()
      }, PATIENCE)
  }
}
