// What the Claude Code plugin needs to write the rows as markdown. It is not public: it may change in any release.
export {paint} from './ansi.js'
export {terminalTarget, toRows, WIDTHS} from './compile.js'
export {harmless, type Row, type Span} from './row.js'
