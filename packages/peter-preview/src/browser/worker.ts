import type {Job} from '../playground/job.js'
import {runJob} from '../playground/run.js'

// xterm, which plays a raw terminal stream, reads `window` as it loads.
Object.assign(globalThis, {window: globalThis})

addEventListener('message', async ({data}: MessageEvent<Job>) => postMessage(await runJob(data)))
