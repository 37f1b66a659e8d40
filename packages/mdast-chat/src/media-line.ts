declare module 'mdast' {
  interface Data {
    /** Of inline code, a link or an image: its path had the tag `MEDIA:`, so it is a file that the model wants sent. */
    media?: boolean
  }
}

const LINE = /^MEDIA:[ \t]*(?:`([^`]+)`|"([^"`]+)"|'([^'`]+)'|<([^<>`]+)>|([^\s`][^`]*))$/
const WEB = /^https?:\/\/\S+$/i
const STARTS_AS_PATH = /^(?:[~.]{0,2}[/\\]|\.\w|[a-z]:[/\\]|file:\/\/)/i
const ENDS_AS_FILE = /[^\s.]\.(?=\d?[a-z])[a-z\d]{1,8}$/i
/** A press release names its contact on such a line. */
const ENDS_AS_HOST = /^[^/\\]*(?:\.(?:com|org|net|edu|gov|io|uk)$|@[a-z])/i
const MAX_LENGTH = 1024

/** The path or the web address on a line such as `MEDIA: out/chart.png`. Other words after the tag are prose. */
export function mediaTarget(line: string): string | undefined {
  const target = line.length <= MAX_LENGTH && LINE.exec(line.trim())?.slice(1).find(Boolean)?.trim()
  if (!target || target.includes('MEDIA:')) return
  if (WEB.test(target) || STARTS_AS_PATH.test(target)) return target
  return ENDS_AS_FILE.test(target) && !ENDS_AS_HOST.test(target) && !target.includes('://') ? target : undefined
}
