import {execFile} from 'node:child_process'
import {once} from 'node:events'
import {createServer} from 'node:http'
import {text} from 'node:stream/consumers'
import {fileURLToPath} from 'node:url'
import {onTestFinished} from 'vitest'

/** Run a built example as its README says, with only the variables in `env`. */
export function runExample(name, input = '', env = {}) {
  const main = fileURLToPath(new URL(`../../examples/${name}/dist/main.js`, import.meta.url))
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [main], {env}, (error, stdout, stderr) =>
      resolve({status: error?.code ?? 0, stdout, stderr})
    )
    // An example that refuses to start reads nothing.
    child.stdin.on('error', () => {}).end(input)
  })
}

/** Serve JSON on loopback until the test ends, and give the address. `answer` gives `{status, headers, json}`. */
export async function serve(answer) {
  const server = createServer(async (request, response) => {
    const {status = 200, headers, json} = answer(request, await text(request))
    response.writeHead(status, {'content-type': 'application/json', ...headers}).end(JSON.stringify(json))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}
