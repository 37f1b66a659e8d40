import {attribute} from '../inline/html.js'

/** Collects one table's cells, and gives it back as a pipe table when it closes. */
export class HtmlTable {
  private depth = 0
  private caption = ''
  private rows: string[][] = []
  /** For each column, how many more rows a cell above covers. */
  private covered: number[] = []
  private span = 0

  get isOpen(): boolean {
    return this.depth > 0
  }

  read(name: string | undefined, part: string): string {
    if (name === 'table') this.depth++
    else if (name === '/table' && --this.depth === 0) return this.close()
    else if (name === 'tr' && this.depth === 1) {
      this.rows.push([])
      this.span = 0
    } else if ((name === 'td' || name === 'th') && this.depth === 1) this.cell(part)
    else
      this.write(
        name ? (/^\/?(?:ul|ol|li|p)$/.test(name) ? part : ' ') : part.replace(/\s+/g, ' ').replaceAll('|', '\\|')
      )
    return ''
  }

  private cell(tag: string): void {
    if (this.rows.length === 0) this.rows.push([])
    const row = this.rows.at(-1) as string[]
    for (; this.span > 1; this.span--) row.push('')
    while (this.covered[row.length]) {
      ;(this.covered[row.length] as number)--
      row.push('')
    }
    const size = (name: string): number => Math.min(20, Math.max(1, Math.trunc(Number(attribute(tag, name))) || 1))
    this.covered[row.length] = size('rowspan') - 1
    this.span = size('colspan')
    row.push('')
  }

  private write(text: string): void {
    const row = this.rows.at(-1)
    if (row?.length) row[row.length - 1] += text
    else this.caption += text
  }

  private close(): string {
    const [header = [], ...rows] = this.rows.filter((row) => row.length > 0)
    const lines = [header, header.map(() => '-'), ...rows].map((row) => `| ${row.join(' | ')} |`)
    const caption = this.caption.trim() && `<b>${this.caption.trim()}</b>`
    Object.assign(this, new HtmlTable())
    return `\n\n${caption}\n\n${header.length > 0 ? lines.join('\n') : ''}\n\n`
  }
}
