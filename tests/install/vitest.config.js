import {defineConfig} from 'vitest/config'

// Apart from `npm test`, because it needs the npm registry and takes minutes.
export default defineConfig({
  test: {include: ['tests/install/*.check.ts'], testTimeout: 300_000, hookTimeout: 900_000}
})
