import type {Job} from '../playground/job.js'
import {runJob} from '../playground/run.js'

addEventListener('message', async ({data}: MessageEvent<Job>) => postMessage(await runJob(data)))
