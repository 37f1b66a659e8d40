// `npm run pack`: writes each package's tarball to tarballs/, or to the folder named.
import {rmSync} from 'node:fs'
import {join, resolve} from 'node:path'
import {pnpm} from './pnpm.js'
import {root} from './workspace.js'
import './setup.js'

const [named] = process.argv.slice(2)
const folder = named ? resolve(process.env.INIT_CWD ?? '.', named) : join(root, 'tarballs')
if (!named) rmSync(folder, {recursive: true, force: true})

// pnpm turns `workspace:` ranges into versions, and adds the root's LICENSE.
pnpm('--filter', './packages/*', '--silent', 'pack', '--pack-destination', folder)
console.log(`Install them together: npm install ${join(folder, '*.tgz')}`)
