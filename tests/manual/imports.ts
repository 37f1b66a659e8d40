// What a page imports, and what it tells its reader to install.
import {blocksOf, readPage} from '../../scripts/pages.js'
import {packages} from '../../scripts/workspace.js'

export const packageOf = (specifier) => /^(?:@[^/]+\/)?[^/@]+/.exec(specifier)[0]

export function importsOf(page) {
  return blocksOf(page)
    .filter(({lang}) => lang === 'js' || lang === 'ts')
    .flatMap(({value}) => [...value.matchAll(/^import [^']+ from '(?!node:|\.)([^']+)'/gm)])
    .map(([statement, specifier]) => ({statement, specifier}))
}

/** What a page's install command names beside the tarballs, or nothing if it has no such command. */
export function librariesOf(page) {
  const [, names] = /npm install \/path\/to\/clone\/tarballs\/\*\.tgz([^`\n#]*)/.exec(readPage(page).text) ?? []
  return names?.split(' ').filter(Boolean)
}

export function installedBy(page) {
  const libraries = librariesOf(page)
  return libraries ? [...packages.map(({name}) => name), ...libraries.map(packageOf)] : []
}
