import {expect, test} from 'vitest'
import {isTimed, timedShapes} from '../src/classify/timed-line.js'
import {isSignOff, signOffs} from '../src/conversational/sign-off.js'
import {errorLines, isMachineLine, traceLines} from '../src/error/machine-text.js'

test.each([...errorLines, ...traceLines])('machine text: $name', ({pattern, example, lookAlike}) => {
  expect(example).toMatch(pattern)
  expect(isMachineLine(lookAlike)).toBe(false)
})

test.each(timedShapes)('a timed line $name', ({example, lookAlike}) => {
  expect(isTimed(example)).toBe(true)
  expect(isTimed(lookAlike)).toBe(false)
})

test.each(signOffs)('sign-off: $name', ({example, lookAlike}) => {
  expect(isSignOff(example)).toBe(true)
  expect(isSignOff(lookAlike)).toBe(false)
})
