import type {Say} from 'chat-sentences'
import type {BlockContent, Table} from 'mdast'
import {type Attachment, attachment} from 'mdast-chat'
import {hasDecimalComma, toCsv} from 'mdast-chat/internal'
import {drawChart} from './chart/draw.js'
import {linesOf, readBars, readChart, readTrends} from './chart/read.js'
import {drawGraph} from './diagram/draw-graph.js'
import {drawSequence} from './diagram/draw-sequence.js'
import {readFlow} from './diagram/flowchart.js'
import {readMermaid} from './diagram/mermaid.js'
import type {Font} from './fonts.js'
import {drawFormula} from './formula.js'
import {MARGIN, WIDTH} from './look.js'
import {createPainter, type Painter} from './painter.js'
import {labelsOf, NO_LABEL} from './scene.js'
import type {Subject} from './subject.js'
import {arrange} from './table/arrange.js'
import {type Row, rowsOf, textOf} from './table/cells.js'
import {listLinks} from './table/links.js'

export interface Context {
  fonts: Font[]
  say: Say
  /** A file name that the reply does not have yet. */
  nameFor(stem: string, extension: string): string
  /** The file that already holds all of the subject. */
  attached?: string
}

type Fence = Exclude<Subject, {kind: 'table'}>

/** Discord's limit on a file's description. */
const MAX_ALT = 1024
const MAX_SOURCE = 8000
const MAX_TABLE = 16_000
const CHARTS = {chart: readChart, bar: readBars, spark: readTrends}
const EXTENSIONS: Record<string, string> = {mermaid: 'mmd', math: 'tex'}
const ALT = {chart: 'chartAlt', diagram: 'diagramAlt', formula: 'formulaAlt'} as const

const picture = (name: string, bytes: Uint8Array, alt: string, value: string): BlockContent => ({
  ...attachment(name, bytes, {mediaType: 'image/png', alt}),
  value
})

const copy = (name: string, text: string): Attachment => ({...attachment(name, text), repeats: true})

/** A subject's pictures, and what must go with them so that no text is lost. Rejects with the reason if it has none. */
export async function toPictures(subject: Subject, context: Context): Promise<BlockContent[]> {
  if (subject.kind === 'table') return tableToPictures(subject.table, context)
  const {kind, lang, source, info, text} = subject
  const {fonts, say, nameFor} = context
  if (source.length + info.length > MAX_SOURCE) throw new Error(`it has over ${MAX_SOURCE} characters`)
  const bytes = await draw(subject, await createPainter(info + source, fonts, say.language), say.language)

  const name = nameFor(kind, 'png')
  const content = [info, source].filter(Boolean).join('\n')
  const alt = say(ALT[kind], {content})
  if (alt.length <= MAX_ALT) return [picture(name, bytes, alt, text)]
  const file = copy(nameFor(kind, EXTENSIONS[lang] ?? 'txt'), `${lang === 'mermaid' ? source : content}\n`)
  // A long trend's form in text names only three of its values.
  return [picture(name, bytes, shortened(alt, file.name, say), lang === 'spark' ? content : text), file]
}

async function draw({kind, lang, source, info}: Fence, painter: Painter, language: string): Promise<Uint8Array> {
  if (kind === 'formula') return drawFormula(source, painter)
  if (kind === 'chart') {
    return drawChart(CHARTS[lang as keyof typeof CHARTS](source, info, hasDecimalComma(language)), painter)
  }
  const {title, figure} = lang === 'flow' ? {title: '', figure: readFlow(linesOf(source))} : readMermaid(source)
  const joined = (own: string) => [info, own].filter(Boolean).join('\n')
  if ('series' in figure) return drawChart({...figure, title: joined(figure.title)}, painter)
  const style = {fontWeight: 700, textAlign: 'center'} as const
  const [heading = NO_LABEL] = await labelsOf(painter, [joined(title)], style, WIDTH - 2 * MARGIN)
  return 'steps' in figure ? drawSequence(figure, heading, painter) : drawGraph(figure, heading, painter)
}

async function tableToPictures(table: Table, {fonts, say, nameFor, attached}: Context): Promise<BlockContent[]> {
  const rows = rowsOf(table)
  const heads = rows.slice(0, 1).filter((header) => header.some(textOf))
  const asText = (some: Row[]) =>
    some.map((row) => row.map((cell) => textOf(cell).replaceAll('\n', ' / ')).join(' | ')).join('\n')
  const all = asText(rows)
  if (all.length > MAX_TABLE) throw new Error(`it has over ${MAX_TABLE} characters`)
  const painter = await createPainter(all, fonts, say.language)
  const pages = await Promise.all(
    (await arrange(rows, table.align ?? [], painter)).map(async ({node, size, rows: part}) => {
      const content = asText(part)
      return {bytes: await painter.png(node, size), content, alt: say('tableAlt', {content})}
    })
  )
  const needsFile = !attached && pages.some(({alt}) => alt.length > MAX_ALT)
  const files = needsFile ? [copy(nameFor('table', 'csv'), toCsv([...heads, ...rows.slice(1)]))] : []
  const whole = attached ?? files[0]?.name ?? ''
  const pictures = pages.map(({bytes, content, alt}) =>
    picture(nameFor('table', 'png'), bytes, alt.length > MAX_ALT ? shortened(alt, whole, say) : alt, content)
  )
  return [...pictures, ...files, ...listLinks(rows)]
}

/** The whole lines that fit, and where to find the rest. */
function shortened(alt: string, file: string, say: Say): string {
  const rest = `\n${say('restInFile', {file})}`
  const start = alt.slice(0, MAX_ALT - rest.length - 1)
  const end = start.lastIndexOf('\n')
  return (end > 0 ? start.slice(0, end) : `${start.replace(/[\ud800-\udbff]$/, '')}…`) + rest
}
