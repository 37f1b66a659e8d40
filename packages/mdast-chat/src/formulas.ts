// A spreadsheet splits a line at commas or at semicolons, by its reader's country, whatever the author meant.
const CELLS = [',', ';', '\t'].map((separator) => new RegExp(`(?:"[^"]*")*[^${separator}\r\n]*`, 'g'))
/** Excel takes any other separator from a first line such as `sep=|`. */
const OTHER_SEPARATOR = /^\s*"?sep=[^,;\t]/i
const OPENS_FORMULA = /^[=@+\-＝＠＋－]/

const NUMBER = String.raw` ?\p{Sc}?[.,]?\d+(?:[.,\p{Zs}]\d+)*(?:e[+-]?\d+)?`
const UNIT = String.raw`[ .%‰°/\p{Sc}\p{L}]*`
/** Split at the wrong separator, a cell goes on to the end of its line. A comma before a digit may be a decimal one. */
const END = String.raw`(?:$|[;\t]|,(?!\d))`
/** A signed figure such as `-5` or `+3.2%`, or a dash that stands for no value. */
const FIGURE = new RegExp(`^[+-]+(?:${NUMBER}${UNIT})?${END}`, 'iu')
/** A function, or another program, as in `cmd|'/c calc'!A0`. */
const CALL = /\w\(|\|/

function isFormula(cell: string): boolean {
  const text = cell.replaceAll('"', '').trim()
  return OPENS_FORMULA.test(text) && (!FIGURE.test(text) || CALL.test(text))
}

function holdsFormula(text: string): boolean {
  return OTHER_SEPARATOR.test(text) || CELLS.some((cell) => text.trimStart().match(cell)?.some(isFormula))
}

/** A file's name, with `a.csv` as `a-csv.txt` if a spreadsheet would run part of it. To escape a cell would change it. */
export function inertName(name: string, text: string): string {
  const sheet = /\.([ct]sv)$/i
  return sheet.test(name) && holdsFormula(text) ? name.replace(sheet, '-$1.txt') : name
}
