import config from '../../vitest.config.js'

// These need Chromium, so `npm test` leaves them out.
export default {
  ...config,
  test: {...config.test, include: ['packages/peter-preview/test/*.browser.ts', 'tests/bundle/*.browser.ts']}
}
