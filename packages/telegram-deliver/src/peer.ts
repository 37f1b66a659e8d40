import {createRequire} from 'node:module'
import type * as Grammy from 'grammy'

// grammY is an optional peer. A static import of a missing one fails before any code can say what to do.
function load(): typeof Grammy {
  const require = createRequire(import.meta.url)
  try {
    require.resolve('grammy')
  } catch {
    throw new Error('telegram-deliver needs grammY: run "npm install grammy".')
  }
  return require('grammy')
}

export const InputFile: typeof Grammy.InputFile = load().InputFile
