import {createRequire} from 'node:module'

/** Load an optional peer of the module at `url`. A static import of a missing one fails before it can give `advice`. */
export function loadPeer<Module>(url: string, name: string, advice: string): Module {
  const require = createRequire(url)
  try {
    require.resolve(name)
  } catch {
    throw new Error(advice)
  }
  return require(name)
}
