import {expect, test} from 'vitest'
import {isTimed, timedShapes} from '../src/classify/timed-line.js'
import {isSignOff, signOffs} from '../src/conversational/sign-off.js'
import {errorLines, isMachineLine, traceLines} from '../src/error/machine-text.js'
import {isSource, reports} from '../src/fold/source.js'

test.each(reports)('no source code: $name', ({example, lookAlike}) => {
  expect(isSource(example[1].split('\n'), example[0])).toBe(false)
  expect(isSource(lookAlike[1].split('\n'), lookAlike[0])).toBe(true)
})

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
