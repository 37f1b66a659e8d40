import {readAmount} from 'mdast-chat'
import {comparable, inProportion, widest} from 'mdast-chat/internal'
import {type Canvas, type Draw, mapAll, pad, wrap} from '../canvas.js'

const LEVELS = '▁▂▃▄▅▆▇█'

interface Series {
  label: string
  trend: string
  figures: string
}

/** Each series, with or without a label, as a trend with its least, greatest and last value. */
export const spark: Draw = (lines, canvas) => {
  const {width, paint} = canvas
  const all = mapAll(lines, (line) => readSeries(line, canvas))
  if (!all) return
  const labelWidth = widest(all.map(({label}) => label))
  const indent = labelWidth && labelWidth + 1
  const length = widest(all.map(({trend}) => trend))
  const figuresWidth = widest(all.map(({figures}) => figures))

  // All the series take one form, so that their trends start in one column. Without a gap they would merge.
  return mapAll(all, ({label, trend, figures}) => {
    const line = paint('cyan', trend)
    const labelled = pad(label, indent) + line
    if (indent + length + 2 + figuresWidth <= width)
      return [`${labelled}${' '.repeat(length - trend.length)}  ${figures}`]
    const beside = indent + length <= width
    const margin = beside && indent + figuresWidth <= width ? ' '.repeat(indent) : ''
    const [above, below] = [label ? wrap(label, width) : [], wrap(figures, width)]
    if (!above || !below) return
    return [...(beside ? [labelled] : [...above, line]), ...below.map((row) => margin + row)]
  })?.flatMap((rows, index) => (index > 0 ? ['', ...rows] : rows))
}

function readSeries(line: string, {width, say}: Canvas): Series | undefined {
  const colon = Math.max(line.lastIndexOf(':'), line.lastIndexOf('：'))
  const label = line.slice(0, Math.max(colon, 0)).trim()
  const series = line.slice(colon + 1).trim()
  // Where spaces part the numbers, a comma inside one marks its thousands.
  const words = series.split(series.includes(' ') ? /,? +/ : ',').filter(Boolean)
  const points = mapAll(words, (written) => {
    const amount = readAmount(written)
    return amount && {written, ...amount}
  })
  if (!points || points.length < 2 || !comparable(points) || !inProportion(words, say.language)) return

  const min = points.reduce((a, b) => (b.value < a.value ? b : a))
  const max = points.reduce((a, b) => (b.value > a.value ? b : a))
  const range = max.value - min.value
  const values = points.map(({value}) => value)
  const levels = squeeze(values, width).map((value) => (range ? Math.round(((value - min.value) / range) * 7) : 3))
  const trend = levels.map((level) => LEVELS[level]).join('')
  const figures = say('trend', {min: min.written, max: max.written, last: points.at(-1)?.written})
  return {label, trend, figures}
}

/** At most `length` values, each the mean of those that it stands for. */
function squeeze(values: number[], length: number): number[] {
  if (values.length <= length) return values
  return Array.from({length}, (_, index) => {
    const part = values.slice((index * values.length) / length, ((index + 1) * values.length) / length)
    return part.reduce((sum, value) => sum + value, 0) / part.length
  })
}
