// satteri's own types add nodes to mdast, and its `math` clashes with mdast-chat's. tsconfig.json points here instead.
import type {Root} from 'mdast'

export function markdownToMdast(source: string, options: {features: {gfm: boolean; frontmatter: boolean}}): Root
