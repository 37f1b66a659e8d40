import {defineConfig} from 'vitest/config'
import base from '../../vitest.config.js'

export default defineConfig({resolve: base.resolve, test: {include: ['tests/e2e/*.e2e.ts'], testTimeout: 120_000}})
