import {displayWidth} from 'mdast-chat'
import {comparable, readAmount} from '../amount.js'
import {type Draw, mapAll, wrap} from '../canvas.js'

const LEVELS = '▁▂▃▄▅▆▇█'

/** Each series, with or without a label, as a trend with its least, greatest and last value. */
export const spark: Draw = (lines, {width, paint}) => {
  return mapAll(lines, (line) => {
    const colon = Math.max(line.lastIndexOf(':'), line.lastIndexOf('：'))
    const label = line.slice(0, Math.max(colon, 0)).trim()
    const series = line.slice(colon + 1).trim()
    // Where spaces part the numbers, a comma inside one marks its thousands.
    const words = series.split(series.includes(' ') ? /,? +/ : ',').filter(Boolean)
    const points = mapAll(words, (written) => {
      const amount = readAmount(written)
      return amount && {written, ...amount}
    })
    if (!points || points.length < 2 || !comparable(points)) return

    const min = points.reduce((a, b) => (b.value < a.value ? b : a))
    const max = points.reduce((a, b) => (b.value > a.value ? b : a))
    const range = max.value - min.value
    const values = points.map(({value}) => value)
    const levels = squeeze(values, width).map((value) => (range ? Math.round(((value - min.value) / range) * 7) : 3))
    const trend = levels.map((level) => LEVELS[level]).join('')
    const figures = `min ${min.written}  max ${max.written}  last ${points.at(-1)?.written}`

    const lead = label ? `${label} ` : ''
    if (displayWidth(`${lead}${trend}  ${figures}`) <= width) return [`${lead}${paint('cyan', trend)}  ${figures}`]
    const [above, below] = [label ? wrap(label, width) : [], wrap(figures, width)]
    if (!above || !below) return
    if (displayWidth(lead + trend) <= width) return [lead + paint('cyan', trend), ...below]
    return [...above, paint('cyan', trend), ...below]
  })?.flat()
}

/** At most `length` values, each the mean of those that it stands for. */
function squeeze(values: number[], length: number): number[] {
  if (values.length <= length) return values
  return Array.from({length}, (_, index) => {
    const part = values.slice((index * values.length) / length, ((index + 1) * values.length) / length)
    return part.reduce((sum, value) => sum + value, 0) / part.length
  })
}
