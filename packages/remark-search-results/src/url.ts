const MAX_LENGTH = 2000
const TRACKING = /^(?:utm_|fbclid$|gclid$)/

/** A web address in its normal form, less any user name, which could pass for the host. */
export function webUrl(value: unknown): string | undefined {
  if (typeof value !== 'string' || !URL.canParse(value)) return
  const url = new URL(value)
  if (url.protocol !== 'https:' && url.protocol !== 'http:') return
  url.username = ''
  url.password = ''
  return url.href.length <= MAX_LENGTH ? url.href : undefined
}

export function hostOf(url: string): string {
  return new URL(url).hostname.replace(/^www\./, '')
}

/** The same for any two addresses of one page, whatever their scheme, `www.`, last slash or tracking. */
export function pageKey(address: string): string {
  if (!URL.canParse(address)) return address
  const {pathname, searchParams} = new URL(address)
  const query = [...searchParams].filter(([name]) => !TRACKING.test(name))
  return `${hostOf(address)}${pathname.replace(/\/$/, '')}?${query.join('&')}`
}
