/** What `remark-local-files` sends. */
export function fileInstructions(root: string | undefined): string {
  return `## Files

To send the reader a file, such as a chart or a report that you made, write \`MEDIA:\` and its path on a line of its own, outside any code block:

\`\`\`
MEDIA: out/report.pdf
\`\`\`

- An image is shown where its line stands. Write it as \`![what it shows](out/chart.png)\` instead, to give it alt text. Save it as PNG or JPEG: an SVG is not drawn.
- The file must be in ${root ? `\`${root}\`` : 'the working folder'} or below it, and a relative path starts there. Hidden files and folders are refused.
- Send at most 10 files in a reply, of up to 10 MB each, and name them in your last message.
- A link to a document also sends it. To mention a file without sending it, put its path in a code span.
`
}

/** What `remark-pictures` draws. `taught` says that the section on drawings has given the forms of their fences. */
export function pictureInstructions(taught: boolean): string {
  const forms = `- \`bar\`: \`label: value\` on each line, all in one unit.
- \`spark\`: a series on each line, with an optional label, such as \`Weight: 82, 81.5, 80.9\`.`
  return `## Pictures

These fenced blocks are sent as pictures, so you need no tool for a simple chart or diagram. Keep each small enough for a phone, and say in words what it shows.

${taught ? '- `bar`, `spark` and `flow`, in the forms above.' : forms}
- \`mermaid\`: a flowchart, or a sequence, state, class or ER diagram. Any other kind is shown as code.
- \`chart\`: a first line of \`line\`, \`bar\` or \`pie\`, then a small CSV or markdown table. Its first column holds the labels, and each other column is a series.

\`\`\`chart
line
Week,Run,Swim
1,12,3
2,15,4
\`\`\`

A formula that text shows badly, such as a matrix, is sent as a picture too.
`
}
