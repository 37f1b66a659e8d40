/** A trait of a line's text. A positive weight speaks for code, and a negative one for prose. */
interface Sign {
  name: string
  weight: number
  pattern: RegExp
  example: string
  lookAlike: string
}

const sign = (name: string, weight: number, pattern: RegExp, example: string, lookAlike: string): Sign => ({
  name,
  weight,
  pattern,
  example,
  lookAlike
})

const COMMANDS =
  'sudo|npm|npx|pnpm|yarn|bun|node|deno|pip3?|pipx|uvx?|python3?|pytest|poetry|conda|git|gh|docker|docker-compose|kubectl|helm|terraform|' +
  'curl|wget|ssh|scp|rsync|cd|ls|mkdir|rm|cp|mv|chmod|chown|grep|sed|awk|tar|brew|apt|apt-get|dnf|yum|systemctl|journalctl|cargo|rustc|gcc|' +
  'g\\+\\+|javac|mvn|gradle|dotnet|composer|php|ruby|gem|bash|sh|claude|aws|gcloud|az|ffmpeg|openssl|psql|mysql|jq|tmux|' +
  'nano|vim|echo|cat|export|source|make|cmake|go (?:run|build|test|get|mod)'

// biome-ignore format: one sign to a row
export const SIGNS: Sign[] = [
  sign('drawing', 5, /^[│┌├└╭╰╔║╚┏┃┗]|^(?:[⏺●] \w+\(.*\)$|⎿ {2})|[│┐┤┘╮╯╗║╝]$|^\+[-=]{3}|^[|`]-- /, '├── src', 'a │ b'),
  sign('comment', 3, /^(?:;+ |#{2,6} |#(?: |!|include|define|pragma|if|endif)|\/\/|\/\*|\*\/|<!--|-- \S|%+ |"""|''')/, '// restart the clock', '#457 is done'),
  sign('closer', 4, /^[\])}]+[;,)]*$|^[[({]$|^(?:end|fi|done|esac|else:?|try:|finally:|pass|break;?|continue;?|EOF)$/, '});', '(see above)'),
  sign('opener', 4, /[{[]$|\w\($|=> ?\(?$| \\$/, 'if (ready) {', 'Use braces {like this}'),
  sign('statement', 3, /[\w)\]'"`+>*];(?: +(?:\/\/|#|%).*)?$/, 'clearTimeout(timer);', 'first; second'),
  sign('declaration', 5, /^(?:(?:export|async|public|private|protected|static|pub|default) )*(?:(?:def|function|func|fn|fun) [\w.]+ ?[(<]|(?:class|struct|interface|enum|impl|namespace) \w+(?:[:(<]| [{:]| extends| implements|$)|(?:const|let|var|val|type) (?:mut )?(?:\w+|[{[][\w, ]*[}\]]) ?[=:])/, 'def greet(name):', 'let me know: soon'),
  sign('import', 5, /^(?:import (?:qualified |[\w.]+(?: as \w+|;|(?:, \w+)*)$|[{*"'(]|\w+ from )|from [\w.]+ import |package [\w.]+;?$|using [\w. ]+;|use \w+::)/, 'from web3 import Web3', 'import duties apply'),
  sign('control', 3, /^(?:(?:if|elif|while|for|with|except|case)\b.*:$|(?:if|for|while|switch|catch) ?\(|(?:return|raise|throw|await|yield|assert)\b(?!.*[a-z]\.$))/, 'for item in items:', 'If it rains:'),
  sign('assignment', 3, /^(?:\$?[a-z_][\w.]+|[A-Z][A-Z\d_]{2,})(?:\[[^\]]*\])?(?:, \w+)* *(?:[-+*/|:]?=|<-) *[^\s=]/, 'total = price * 2', 'Total = 5 apples'),
  sign('call', 3, /^[\w$.:>-]*[\w$]{2}\(.*\)[;,]?(?: +(?:#|\/\/).*)?$|^\.\w+\(/, 'arr.sort()', 'Yes (mostly)'),
  sign('key', 4, /^[{[]*"[^"]+": ?["\d[{tfn-]/, '"name": "demo",', '"Stop": she said'),
  sign('setting', 1, /^(?:- )?[a-z_][\w.-]*:(?: \S+)?$|^\[[\w.-]+\]$/, 'image: node:20', 'Note: it rains'),
  sign('markup', 4, /^<[/?!]?[a-zA-Z][^>]*>(?:$|.*>$)/, '<div class="a">', '<b> makes text bold'),
  sign('query', 4, /^(?:SELECT|FROM|WHERE|INSERT INTO|UPDATE|DELETE FROM|CREATE|ALTER|DROP|WITH|(?:LEFT |INNER )?JOIN|(?:GROUP|ORDER) BY|MATCH|RUN|COPY|WORKDIR|CMD)(?: |$)/, 'SELECT * FROM sales', 'Select a file'),
  sign('command', 5, new RegExp(`^(?:\\$ \\w|\\./\\w|(?:${COMMANDS}) (?!(?:is|are|was|has|can|will|does|and|the|a|it|sure|of)\\b)(?!.*[a-z][.:]$)[ -~]+)`), 'pip install matrix-nio', 'git is a version control system.'),
  sign('lisp', 4, /^\((?:def[a-z]*|let\*?|setq|lambda) |^\([a-z][\w*?!]*-[\w-]+[ )]|^\([a-z].*\)\)$/, '(define (twice x)', '(see the notes)'),
  sign('operator', 2, / (?:==|!=|&&|\|\||::|:=|=>|\+=) |\w(?:::|->)\w|\$[{(]\w/, 'main :: IO ()', 'A -> B'),
  sign('flag', 2, /^[a-z][\w./-]* (?:\S+ ){0,3}--?[a-zA-Z]/, 'xmlstarlet ed -N gpx', 'well - maybe'),
  sign('item', -4, /^(?:[-•] |\d{1,3}[.)] )/, '- Passports', '-5 degrees'),
  sign('sentence', -3, /^[^\p{Ll}#/%;*{}<$]{0,4}\p{Lu}[\p{L}'’]*[,:]?(?: \S+)+[\p{L}\d)%"”][.!?:]$/u, 'That is all of it.', 'return x.'),
  sign('words', -2, /^(?![#/%;*]|--)[^"'=]*?(?:\p{L}[\p{Ll}’'-]{0,24},? ){5}/u, 'it fires once the typing stops', '# it fires once the typing stops'),
  sign('cjk', -3, /^(?![#/%;*]|--)[^"'=#/]*?[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]{2}/u, '次のように書きます', 'print("你好")'),
  sign('label', -2, /^\p{Lu}[\p{L} ]{1,30}:(?: |$)/u, 'Cost: £7.40', 'http://localhost'),
  sign('maths', -3, /\\(?:frac|sqrt|times|cdot|sum|text|left|approx|begin|end)\b|[≤≥≈√∑π×÷²³]/, 'x ≈ 3', 'x = 3')
]

const SAMPLE = 120

/** How much a line reads like code (above 0) or prose (below 0). */
export function textScore(line: string): number {
  const whole = line.trim()
  // The signs look at a line's two ends, and some would be slow on a long middle.
  const text = whole.length > SAMPLE * 2 ? whole.slice(0, SAMPLE) + whole.slice(-SAMPLE) : whole
  let score = 0
  for (const {weight, pattern} of SIGNS) if (pattern.test(text)) score += weight
  return score
}
