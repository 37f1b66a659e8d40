import {expect, test} from 'vitest'
import {asksForPicture, PICTURE_WISHES} from '../src/prompt/picture.ts'

test.each(PICTURE_WISHES)('$name', ({sign, example, lookAlike}) => {
  expect(example).toMatch(sign)
  expect(asksForPicture(lookAlike)).toBe(false)
})

test('a picture that is turned down is not wanted', () => {
  expect(asksForPicture("Take a screenshot, but don't send it")).toBe(false)
})
