import {readdirSync} from 'node:fs'
import {fileURLToPath} from 'node:url'
import {defineConfig} from 'vitest/config'

const packages = fileURLToPath(new URL('packages', import.meta.url))
const names = readdirSync(packages).join('|')

export default defineConfig({
  // Tests import each package by name and get its source, so that coverage maps onto it.
  resolve: {
    alias: [
      {find: new RegExp(`^(${names})$`), replacement: `${packages}/$1/src/index.ts`},
      {find: new RegExp(`^(${names})/(\\w+)$`), replacement: `${packages}/$1/src/$2.ts`}
    ]
  },
  test: {
    include: ['{packages,examples}/*/test/**/*.test.ts', 'tests/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000
  }
})
