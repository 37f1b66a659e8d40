import {MARGIN, MUTED, SERIES, SMALL_TYPE, WIDTH} from '../look.js'
import type {Painter, Style} from '../painter.js'
import {labelsOf, Scene} from '../scene.js'
import {drawBars} from './bar.js'
import {drawLines} from './line.js'
import {drawPie, isWhole} from './pie.js'
import type {Chart, Series} from './read.js'

const ROOM = WIDTH - 2 * MARGIN
/** A series this many times smaller than another would lie flat on its scale. */
const DWARFED = 20

export async function drawChart(chart: Chart, painter: Painter): Promise<Uint8Array> {
  const scene = new Scene()
  let y = MARGIN
  const heading = async (text: string, style: Style) => {
    const [label] = await labelsOf(painter, [text], {overflowWrap: 'anywhere', ...style}, ROOM)
    if (!label?.text) return
    scene.write(label, {x: MARGIN, y}, 0, 0)
    y += label.height + 12
  }
  const isLine = chart.kind === 'line' && chart.series.every(({values}) => values.length > 1)
  const plot = isLine ? drawLines : chart.kind === 'pie' && isWhole(chart) ? drawPie : drawBars

  await heading(chart.title, {fontWeight: 700, fontSize: 34})
  for (const series of shareScale(chart) ? [chart.series] : chart.series.map((one) => [one])) {
    if (series.length > 1) y = await drawLegend(series, y, scene, painter)
    else await heading(series[0]?.name ?? '', {fontWeight: chart.title ? 550 : 700})
    if (!isLine) await heading(chart.axis, {fontSize: SMALL_TYPE, color: MUTED})
    y = (await plot({...chart, series}, y, scene, painter)) + MARGIN
  }
  return scene.png(painter, {width: WIDTH, height: y})
}

/** Series share a scale only if nothing says that they measure different things. */
function shareScale({labels, series}: Chart): boolean {
  const units = series.map(
    ({name, values}) => values.find((value) => value?.unit)?.unit ?? /\([^()]*\)$|[%\p{Sc}]/u.exec(name)?.[0] ?? ''
  )
  const peaks = series.map(({values}) => Math.max(...values.map((value) => Math.abs(value?.value ?? 0))))
  return labels.length > 0 && new Set(units).size === 1 && Math.max(...peaks) <= Math.min(...peaks) * DWARFED
}

async function drawLegend(series: Series[], top: number, scene: Scene, painter: Painter): Promise<number> {
  const texts = series.map(({name}) => name)
  const names = await labelsOf(painter, texts, {overflowWrap: 'anywhere'}, ROOM - 34)
  let [x, y, bottom] = [MARGIN, top, top]
  names.forEach((name, index) => {
    if (x + 34 + name.width > WIDTH - MARGIN) [x, y] = [MARGIN, bottom + 4]
    scene.shape('rect', {x, y: y + 8, width: 24, height: 24, rx: 5, fill: SERIES[index]})
    scene.write(name, {x: x + 34, y}, 0, 0)
    x += name.width + 64
    bottom = Math.max(bottom, y + name.height)
  })
  return bottom + 14
}
