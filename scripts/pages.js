// The manual's pages, and what they link to. Paths are from the project's root, with forward slashes.
import {existsSync, readdirSync, readFileSync} from 'node:fs'
import {join, posix} from 'node:path'
import {remark} from 'remark'
import {visit} from 'unist-util-visit'
import {root} from './workspace.js'

const inside = (folder) => readdirSync(join(root, folder)).map((name) => posix.join(folder, name))

export const pages = [
  'README.md',
  ...inside('docs'),
  ...[...inside('packages'), ...inside('examples')].map((folder) => `${folder}/README.md`)
].filter((page) => page.endsWith('.md') && existsSync(join(root, page)))

const parsed = new Map()

export function readPage(page, folder = root) {
  const path = join(folder, page)
  if (!parsed.has(path)) {
    const text = readFileSync(path, 'utf8')
    parsed.set(path, {text, tree: remark().parse(text)})
  }
  return parsed.get(path)
}

/** A page's links and pictures, but for those to the web: `{node, path, anchor}`. */
export function linksOf(page, folder = root) {
  const links = []
  visit(readPage(page, folder).tree, ['link', 'image', 'definition'], (node) => {
    if (/^\w+:/.test(node.url)) return
    const [file, anchor] = node.url.split('#')
    links.push({node, path: file ? posix.join(posix.dirname(page), decodeURI(file)) : page, anchor})
  })
  return links
}

/** A page's code blocks. `file` is the name in a block's fence, and `output` the block after it that shows what it prints. */
export function blocksOf(page, folder = root) {
  const nodes = []
  visit(readPage(page, folder).tree, 'code', (node) => void nodes.push(node))
  return nodes.map(({lang, meta, value, position}, index) => {
    const next = nodes[index + 1]
    const output = `${next?.lang} ${next?.meta ?? ''}`.trim().endsWith('output') ? next.value : undefined
    return {name: `${page}:${position.start.line}`, lang, file: meta?.match(/^[\w-]+\.\w+$/)?.[0], value, output}
  })
}
