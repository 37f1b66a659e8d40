// Writes docs/pictures.png: four replies as remark-pictures draws them, on a dark client. Build first.
import {writeFileSync} from 'node:fs'
import {Renderer} from '@takumi-rs/core'
import remarkPictures from '../packages/remark-pictures/dist/index.js'
import {render} from '../packages/remark-preset-peter/dist/index.js'

const fence = (lang, ...lines) => `\`\`\`${lang}\n${lines.join('\n')}\n\`\`\``
const COLUMNS = [
  [
    `| Ferry | Route | Leaves | Fare | Bikes |
|---|---|---|---|:-:|
| Heron | Old Harbour to North Pier | 08:15 | £4.00 | ✅ |
| Otter | North Pier to Seal Island | 09:40 | £16.50 | ❌ |
| Puffin | Seal Island, **request stop** | 11:05 | £9.20 | ✅ |`,
    fence(
      'math',
      String.raw`\text{fare}(a) = \begin{cases} 0 & a < 5 \\ \frac{f}{2} & 5 \le a < 16 \\ f & a \ge 16 \end{cases}`
    )
  ],
  [
    fence(
      'chart line Riders a day',
      'Month,Heron,Otter',
      'Apr,210,120',
      'May,290,180',
      'Jun,380,330',
      'Jul,420,460',
      'Aug,440,510'
    )
  ],
  [
    fence(
      'mermaid',
      'flowchart TD',
      'A([Check the forecast]) --> B{Wind over 30 knots?}',
      'B -->|Yes| C[Cancel and refund]',
      'B -->|No| D[Sail on time]'
    )
  ]
]
const [WIDTH, GAP] = [500, 20]

const children = []
for (const replies of COLUMNS) {
  const {messages} = await render(replies.join('\n\n'), {plugins: [remarkPictures]})
  const images = messages
    .flatMap(({files = []}) => files)
    .map(({attachment}) => ({type: 'image', src: attachment, style: {width: WIDTH, borderRadius: 15}}))
  children.push({type: 'container', style: {display: 'flex', flexDirection: 'column', gap: GAP}, children: images})
}
const style = {display: 'flex', alignItems: 'center', gap: GAP, padding: GAP, backgroundColor: '#313338'}
const png = await new Renderer().render({type: 'container', style, children}, {width: 3 * WIDTH + 4 * GAP})
writeFileSync(new URL('../docs/pictures.png', import.meta.url), png)
