import {byId, setText} from './elements.js'

const NOTICE_MS = 2000

/** Make the button `copy-ID` copy a text, and say that it did. */
export function offerCopy(id: string, text: () => string): void {
  const button = byId(`copy-${id}`)
  const label = button.firstChild as Text
  let timer: number | undefined
  button.addEventListener('click', async () => {
    label.data = (await copy(text())) ? 'Copied' : 'Cannot copy'
    setText('copied', button.textContent ?? '')
    clearTimeout(timer)
    timer = window.setTimeout(() => {
      label.data = 'Copy'
      setText('copied', '')
    }, NOTICE_MS)
  })
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text)
    return true
  } catch {
    // A page from a plain http host has no `navigator.clipboard`.
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text)
      event.preventDefault()
    }
    document.addEventListener('copy', fill)
    const isCopied = document.execCommand('copy')
    document.removeEventListener('copy', fill)
    return isCopied
  }
}

export function save(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], {type: 'text/plain'}))
  Object.assign(document.createElement('a'), {href, download: name}).click()
  // The download reads the blob after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}
