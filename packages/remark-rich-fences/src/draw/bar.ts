import {readAmount} from 'mdast-chat'
import {comparable, inProportion, widest} from 'mdast-chat/internal'
import {type Draw, mapAll, pad, wrap} from '../canvas.js'

const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉']
const SHORTEST_SCALE = 10

/** `label: value` lines as bars. Labels that would leave the bars no room go above them. */
export const bar: Draw = (lines, {width, paint, say}) => {
  const rows = mapAll(lines, (line) => {
    const colon = Math.max(line.lastIndexOf(':'), line.lastIndexOf('：'))
    const [label, written] = [line.slice(0, Math.max(colon, 0)).trim(), line.slice(colon + 1).trim()]
    // In "Run: 5:30" the last colon is part of the value.
    const amount = label && !/\d:\d/.test(line.slice(colon - 1, colon + 2)) ? readAmount(written) : undefined
    return amount && {label, written, ...amount}
  })
  if (!rows || !comparable(rows)) return
  const figures = rows.map(({written}) => written)
  if (!inProportion(figures, say.language)) return

  const labelWidth = widest(rows.map(({label}) => label))
  const room = width - widest(rows.map(({written}) => written)) - 1
  const stacked = room - labelWidth - 1 < SHORTEST_SCALE
  const scale = stacked ? room : room - labelWidth - 1
  if (scale < SHORTEST_SCALE) return
  const most = rows.reduce((max, {value}) => Math.max(max, Math.abs(value)), 0)

  return mapAll(rows, ({label, written, value}) => {
    const cells = value === 0 ? 0 : Math.max((Math.abs(value) / most) * scale, 1 / 8)
    const eighths = Math.round(cells * 8)
    const shape =
      value < 0
        ? paint('red', '░'.repeat(Math.max(Math.round(cells), 1)))
        : paint('cyan', '█'.repeat(eighths >> 3) + EIGHTHS[eighths % 8])
    const line = shape ? `${shape} ${written}` : written
    return stacked ? wrap(label, width)?.concat(line) : [`${pad(label, labelWidth)} ${line}`]
  })?.flat()
}
