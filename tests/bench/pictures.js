const times = (count, make) => Array.from({length: count}, (_, index) => make(index))
const fence = (lang, lines) => `\`\`\`${lang}\n${lines.join('\n')}\n\`\`\``
const table = (columns, rows) =>
  [
    times(columns, (column) => `Harbour ${column}`),
    times(columns, () => '-'),
    ...times(rows, (row) =>
      times(
        columns,
        (column) =>
          [`Ferry ${row}`, `£${row * 37 + column}.50`, `on time at ${row + column}:15`, `**late** ${row} times`][
            column % 4
          ]
      )
    )
  ]
    .map((cells) => `|${cells.join('|')}|`)
    .join('\n')
const flowchart = (nodes, edges) =>
  fence('mermaid', [
    'flowchart TD',
    ...times(nodes - 1, (node) => `n${node >> 1} --> n${node + 1}`),
    ...times(edges - nodes + 1, (edge) => `n${(edge * 7 + 5) % nodes} -->|if| n${(edge * 3) % nodes}`)
  ])
const matrix = (size) => times(size, (row) => times(size, (column) => `a_{${row}${column}}`).join('&')).join('\\\\')

/** Replies that each hold one thing to draw: of an ordinary size, and near the plugin's limits. */
export const PICTURES = {
  'table, 6 by 10': table(6, 10),
  'table, 8 by 40': table(8, 40),
  'line chart, 12 points': fence('chart', ['line', 'Week,Runs', ...times(12, (at) => `${at},${(at * 7) % 11}`)]),
  'line chart, 400 points': fence('chart', ['line', 'Day,A,B', ...times(400, (at) => `${at},${at % 37},${at % 23}`)]),
  'flowchart, 8 nodes': flowchart(8, 9),
  'flowchart, 30 nodes and 36 edges': flowchart(30, 36),
  'sequence, 30 messages': fence('mermaid', ['sequenceDiagram', ...times(30, (at) => `P${at % 4}->>P${at % 3}: call`)]),
  'matrix, 3 by 3': fence('math', [`\\begin{pmatrix}${matrix(3)}\\end{pmatrix}`]),
  'matrix, 8 by 8': fence('math', [`\\begin{pmatrix}${matrix(8)}\\end{pmatrix}`])
}
