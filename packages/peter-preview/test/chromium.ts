import {chromium} from 'playwright-core'
import which from 'which'

export function launch() {
  const names = ['chromium', 'chromium-browser', 'google-chrome']
  const executablePath = process.env.CHROMIUM || names.map((name) => which.sync(name, {nothrow: true})).find(Boolean)
  if (!executablePath) throw new Error('Chromium is not on PATH: install it, or set CHROMIUM to its path.')
  return chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update']
  })
}
