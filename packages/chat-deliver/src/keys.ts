import {createHash} from 'node:crypto'

/** 25 characters, which is the most that Discord takes as a nonce. */
export function keyFor(...facts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(facts)).digest('base64url').slice(0, 25)
}

/** `message` with a hash in place of each file's bytes, which would be huge as JSON. */
export function fingerprint(message: unknown): object {
  const {files, ...rest}: {files?: {name?: string; attachment?: unknown}[]} = Object(message)
  const hash = (bytes: unknown) => bytes instanceof Uint8Array && createHash('sha256').update(bytes).digest('hex')
  return {...rest, files: files?.map(({name, attachment}) => [name, hash(attachment)])}
}
