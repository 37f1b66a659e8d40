import {defineConfig} from 'vitest/config'
import base from '../../vitest.config.js'

// Apart from `npm test`, because it needs Python and discord.py.
export default defineConfig({...base, test: {include: ['tests/manual/*.check.ts'], testTimeout: 180_000}})
