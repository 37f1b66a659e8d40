import {byId} from './elements.js'
import {readFile} from './read-file.js'

/** Take a whole new input: a file that is chosen, dropped or pasted, or text that is pasted on no field. */
export function onIncoming(onText: (text: string) => void, onError: (message: string) => void): void {
  function takeFiles([file, ...others]: File[]): void {
    if (others.length > 0) onError(`That is ${others.length + 1} files: give one at a time.`)
    else if (file) readFile(file).then(onText, ({message}) => onError(message))
  }

  const isField = ({target}: Event): boolean => target instanceof Element && target.matches('textarea, [type=text]')

  function take(event: Event, data: DataTransfer | null): void {
    const files = [...(data?.files ?? [])]
    const text = data?.getData('text/plain')
    // An office program puts a picture of the text on the clipboard beside it.
    const hasFiles = files.length > 0 && !(text && files[0]?.type.startsWith('image/'))
    if (!hasFiles && isField(event)) return
    event.preventDefault()
    if (hasFiles) takeFiles(files)
    else if (text) onText(text)
  }

  const picker = byId<HTMLInputElement>('file')
  byId('open').addEventListener('click', () => picker.click())
  picker.addEventListener('change', () => {
    takeFiles([...(picker.files ?? [])])
    // Otherwise the same file, chosen again, is no change.
    picker.value = ''
  })

  const {classList} = document.body
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    classList.add('dropping')
  })
  addEventListener('dragleave', () => classList.remove('dropping'))
  addEventListener('drop', (event) => {
    classList.remove('dropping')
    take(event, event.dataTransfer)
  })
  addEventListener('paste', (event) => take(event, event.clipboardData))
}
