import config from '../../vitest.config.js'

const {testTimeout, hookTimeout} = config.test

// These need Chromium, so `npm test` leaves them out.
export default {
  resolve: config.resolve,
  test: {testTimeout, hookTimeout, include: ['packages/peter-preview/test/*.browser.ts', 'tests/bundle/*.browser.ts']}
}
