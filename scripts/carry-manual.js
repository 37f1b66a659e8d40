// A package's README links to pages outside its folder, and there is no public address to send a reader to. So its
// tarball carries those pages, under manual/.
import {cpSync, existsSync, mkdirSync, statSync, writeFileSync} from 'node:fs'
import {dirname, join, posix} from 'node:path'
import {linksOf, pages, readPage} from './pages.js'
import {readManifest, root} from './workspace.js'

const home = readManifest(root).name

/** A link to a folder stands for its README. */
const fileAt = (path) =>
  statSync(join(root, path)).isDirectory() && existsSync(join(root, path, 'README.md'))
    ? posix.join(path, 'README.md')
    : path
const linksIn = (path) =>
  pages.includes(path) ? linksOf(path).map((link) => ({...link, path: fileAt(link.path)})) : []

/** The preset carries the whole manual. Any other package has what its README links to, with its pictures. */
function carriedBy(name, readme) {
  const carried = new Set([readme])
  for (const page of carried)
    for (const {node, path} of linksIn(page))
      if (name === home || page === readme || node.type === 'image') carried.add(path)
  return carried
}

/** Write a package's README, and all that it needs, into `folder`. */
export function carryManual(name, folder) {
  const readme = `packages/${name}/README.md`
  const carried = carriedBy(name, readme)
  const placeOf = (path) => (path === readme ? 'README.md' : `manual/${path}`)

  function relinked(page) {
    let {text} = readPage(page)
    let lost = false
    // From the end, so that earlier positions hold.
    for (const {node, path, anchor} of linksIn(page).reverse()) {
      const [start, end] = [node.position.start.offset, node.position.end.offset]
      const written = text.slice(start, end)
      const at = written.lastIndexOf(`](${node.url}`)
      if (at < 0) throw new Error(`${page}: write the link to ${node.url} as [label](address).`)
      const url = posix.relative(posix.dirname(placeOf(page)), placeOf(path)) + (anchor ? `#${anchor}` : '')
      const link = carried.has(path) ? `${written.slice(0, at)}](${url})` : written.slice(1, at)
      lost ||= !carried.has(path)
      text = text.slice(0, start) + link + text.slice(end)
    }
    return lost
      ? `${text}\nThe other pages that this one names are in the package \`${home}\`, under \`manual/\`.\n`
      : text
  }

  for (const path of carried) {
    const place = join(folder, placeOf(path))
    mkdirSync(dirname(place), {recursive: true})
    if (pages.includes(path)) writeFileSync(place, relinked(path))
    else cpSync(join(root, path), place, {recursive: true})
  }
}
