import {markdownToMdast} from 'satteri'
import type {Processor} from 'unified'
import {MISREADINGS} from './misreadings.js'

const OPTIONS = {features: {gfm: true, frontmatter: false}}

/** Parse GFM natively. Use it after `remark-parse`, which still gets any text that satteri would read otherwise. */
export default function remarkParseFast(this: Processor): undefined {
  const {parser} = this
  if (!parser) throw new Error('remark-parse-fast falls back on another parser: call `.use(remarkParse)` before it.')
  this.parser = (text, file) =>
    MISREADINGS.some(({test}) => test(text)) ? parser(text, file) : markdownToMdast(text, OPTIONS)
}
