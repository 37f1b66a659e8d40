import {text} from 'node:stream/consumers'
import {remark} from 'remark'
import remarkJsonToSummary from 'remark-json-to-summary'

const file = await remark()
  .use(remarkJsonToSummary)
  .process(await text(process.stdin))

process.stdout.write(String(file))
